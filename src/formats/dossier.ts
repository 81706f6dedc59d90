import { STARTER_PACK_ID, type Game } from '@/core/game/game'
import { catalogueOf, type Catalogue, type Pack } from '@/core/catalogue/pack'
import { dataById, ofType, type AnyRecord, type Portrait } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import type { Campaign } from '@/core/campaign/campaign'
import { loadGame } from '@/core/game/registry'
import { withHiding } from '@/core/catalogue/hiding'

/** A character with everything needed to show or print it away from the app. */
export interface Dossier {
  id: string
  character: Character
  campaign: Campaign
  portrait: Portrait | null
  game: Game
  catalogue: Catalogue
}

type PackFinder = (id: string) => Pack | undefined

/** The starter pack, then those of the campaign's packs that `findPack` has, lowest first. */
export function packsOf(game: Game, campaign: Campaign, findPack: PackFinder): [string, Pack][] {
  const packs = campaign.packIds.flatMap((id): [string, Pack][] => {
    const pack = findPack(id)
    return pack?.game === game.id ? [[id, pack]] : []
  })
  return [[STARTER_PACK_ID, game.starterPack()], ...packs]
}

export function catalogueFor(game: Game, campaign: Campaign, findPack: PackFinder): Catalogue {
  return withHiding(catalogueOf(packsOf(game, campaign, findPack)), campaign.hidden)
}

/** Gathers each character's dossier from the records of a file, which has been checked to hold its campaign. */
export async function dossiersIn(records: readonly AnyRecord[]): Promise<Dossier[]> {
  const packs = dataById(records, 'pack')
  const portraits = dataById(records, 'portrait')
  const settings = new Map<string, Pick<Dossier, 'campaign' | 'game' | 'catalogue'>>()
  for (const { id, data: campaign } of ofType(records, 'campaign')) {
    const game = await loadGame(campaign.game)
    settings.set(id, {
      campaign,
      game,
      catalogue: catalogueFor(game, campaign, (packId) => packs.get(packId)),
    })
  }
  return ofType(records, 'character').flatMap(({ id, data: character }) => {
    const setting = settings.get(character.campaignId)
    return setting
      ? [{ id, character, portrait: portraits.get(character.portraitId ?? '') ?? null, ...setting }]
      : []
  })
}
