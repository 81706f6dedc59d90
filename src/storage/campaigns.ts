import type { Watcher } from '@/formats/slices'
import { msg, Refusal } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { companionId, RECORD_TYPES } from '@/core/records/records'
import type { Workspace } from './workspace'

/** What one commit must remove for a campaign to go: itself, its log, and every record that names it. */
export async function planCampaignRemoval(
  workspace: Workspace,
  id: string,
  watcher?: Watcher,
): Promise<string[]> {
  const logId = companionId('log', id)
  const stored = await Promise.all(RECORD_TYPES.map((type) => workspace.repository.idsIn(id, type)))
  await workspace.load([logId, ...stored.flat()], watcher)
  if (workspace.all('campaign').every((other) => other.id === id)) throw new Refusal(msg('campaign.last'))
  // Memory has the last word: a character may have come or gone since the last write.
  const members = [...workspace.view.records.values()].filter(
    ({ data }) => childOf(data, 'campaignId') === id,
  )
  return [id, logId, ...members.map((member) => member.id)]
}
