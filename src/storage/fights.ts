import type { StoredRecord } from '@/formats/matricule/stored-record'
import { isUnderWay } from '@/core/fight/fight'
import { childOf } from '@/core/data/objects'
import type { RecordOf } from '@/core/records/records'
import type { Workspace } from './workspace'

/** Those that are loaded. */
export function fightsIn(workspace: Workspace, campaignId: string): RecordOf<'fight'>[] {
  return workspace.all('fight').filter(({ data }) => data.campaignId === campaignId)
}

export async function loadFights(workspace: Workspace, campaignId: string): Promise<RecordOf<'fight'>[]> {
  await workspace.load(await workspace.repository.idsIn(campaignId, 'fight'))
  return fightsIn(workspace, campaignId)
}

/** A fight is long to validate, so it is chosen by its stored data first. */
export async function loadFightsWhere(
  workspace: Workspace,
  campaignId: string,
  isWanted: (row: StoredRecord) => boolean,
): Promise<string[]> {
  const { repository } = workspace
  const ids: string[] = []
  for await (const row of repository.each(await repository.idsIn(campaignId, 'fight')))
    if (isWanted(row)) ids.push(row.id)
  await workspace.load(ids)
  return ids
}

/** A sheet only cares about the few that are being played. */
export async function loadFightsUnderWay(workspace: Workspace, campaignId: string): Promise<void> {
  await loadFightsWhere(workspace, campaignId, ({ data }) => isUnderWay(childOf(data, 'phase')))
}

/** The ids of the characters whose sheets a stored fight reads. */
export function followedBy({ data }: StoredRecord): string[] {
  const fighters = childOf(data, 'phase') !== 'closed' && childOf(data, 'fighters')
  if (!Array.isArray(fighters)) return []
  return fighters.map((it) => childOf(it, 'characterId')).filter((id) => typeof id === 'string')
}

/** The fights that follow these loaded characters, and that must keep them if they leave. */
export async function loadFightsOf(workspace: Workspace, characterIds: readonly string[]): Promise<void> {
  const ids = new Set(characterIds)
  const follows = (row: StoredRecord): boolean => followedBy(row).some((id) => ids.has(id))
  const campaignIds = new Set(characterIds.flatMap((id) => workspace.get('character', id)?.campaignId ?? []))
  for (const campaignId of campaignIds) await loadFightsWhere(workspace, campaignId, follows)
}
