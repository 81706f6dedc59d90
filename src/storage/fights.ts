import { isUnderWay } from '@/rules/core/fight'
import { childOf } from '@/rules/core/objects'
import type { RecordOf } from '@/rules/core/records'
import type { Workspace } from './workspace'

/** Those that are loaded. */
export function fightsIn(workspace: Workspace, campaignId: string): RecordOf<'fight'>[] {
  return workspace.all('fight').filter(({ data }) => data.campaignId === campaignId)
}

export async function loadFights(workspace: Workspace, campaignId: string): Promise<RecordOf<'fight'>[]> {
  await workspace.load(await workspace.repository.idsIn(campaignId, 'fight'))
  return fightsIn(workspace, campaignId)
}

/** A fight is long to validate, and a sheet only cares about the few that are being played. */
export async function loadFightsUnderWay(workspace: Workspace, campaignId: string): Promise<void> {
  const ids = await workspace.repository.database.records
    .where('[data.campaignId+type+deleted]')
    .equals([campaignId, 'fight', 0])
    .filter(({ data }) => isUnderWay(childOf(data, 'phase')))
    .primaryKeys()
  await workspace.load(ids)
}
