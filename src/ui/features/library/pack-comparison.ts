import { cellWriter } from '@/formats/table/catalogue-columns'
import { comparePacks, type FieldWriter } from '@/formats/pack-changes'
import { loadEchoMessages } from '@/locales/translator'
import { STARTER_PACK_ID } from '@/core/game/game'
import { catalogueOf, type Pack } from '@/core/catalogue/pack'
import { loadedGame } from '@/core/game/registry'
import { gameUi, loadGameUi } from '@/ui/features/workspace/games'
import { language, say } from '@/ui/kit/i18n'
import type { PackComparison } from './pack-review'

/** In the words of the pack's own game, which may not be the open campaign's. */
export async function comparisonOf(id: string, here: Pack, sent: Pack): Promise<PackComparison> {
  await Promise.all([loadGameUi(here.game), loadEchoMessages()])
  const game = loadedGame(here.game)
  const catalogue = catalogueOf([
    [STARTER_PACK_ID, game.starterPack()],
    [id, sent],
    [id, here],
  ])
  const cell = cellWriter(catalogue, language.value)
  const write: FieldWriter = (entry, field) =>
    field.type === 'custom'
      ? say(gameUi(game.id).entries.describeCustom(entry, field, catalogue))
      : cell(entry, field)
  return { id, name: here.name, changes: comparePacks(game, here, sent, write) }
}
