import type { Language } from '@/core/i18n/text'
import { newCampaign } from '@/core/records/records'
import { catalogueFor } from '@/formats/dossier'
import { prepareGame } from '@/formats/matricule/record-check'
import { loadTarget, type Target } from '@/formats/table/games'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { newId } from '@/ui/kit/ids'

/** The open campaign, as a table is read into it or written from it. */
export function openTarget(language: Language): Promise<Target> {
  const { record, catalogue } = useCampaign()
  return loadTarget(record, () => catalogue, newId, language)
}

/** A game with its starter pack alone, to see what it would make of a table. */
export async function trialTarget(id: string, language: Language): Promise<Target> {
  const data = newCampaign(await prepareGame(id), id)
  return loadTarget(
    { id, type: 'campaign', data },
    (game) => catalogueFor(game, data, () => undefined),
    newId,
    language,
  )
}
