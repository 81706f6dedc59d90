import { msg } from '@/core/i18n/message'
import { hiddenCharacters, playersView } from '@/core/secrets/players-view'
import type { Gathered } from '@/core/secrets/secrets'
import { POCKET_SCRIPT_FILE, writePocketSheet, type PocketScript } from '@/formats/pocket/write'
import { host } from '@/host'
import type { SavedFile } from '@/host/host'
import { translatorFor } from '@/locales/translator'
import { language } from '@/ui/kit/i18n'

const script = async (): Promise<PocketScript> =>
  (await fetch(POCKET_SCRIPT_FILE)).json() as Promise<PocketScript>

/** It goes to a player's phone, so there is no GM's copy to ask about. */
export async function savePocketSheet({
  title,
  records,
  elsewhere,
}: Gathered & { title: string }): Promise<SavedFile | null> {
  const words = translatorFor(language.value)
  const options = { title, words, script, exportedAt: new Date().toISOString() }
  const bytes = await writePocketSheet(playersView(records, elsewhere), options)
  const saved = await host.saveFile({ kind: 'pocket', title, bytes })
  const count = hiddenCharacters(records, elsewhere).length
  return saved && count > 0
    ? { ...saved, warnings: [...saved.warnings, msg('pocket.leftOut', { count })] }
    : saved
}
