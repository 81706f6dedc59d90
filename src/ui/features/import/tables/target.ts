import { loadGameTable } from '@/formats/table/games'
import type { RosterTarget } from '@/formats/table/roster/import'
import type { Language } from '@/core/i18n/text'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'

/** The open campaign, as a table is read into it or written from it. */
export async function openTarget(language: Language): Promise<RosterTarget> {
  const { record: campaign, catalogue } = useCampaign()
  return { table: await loadGameTable(campaign.data.game), campaign, catalogue, newId, language }
}
