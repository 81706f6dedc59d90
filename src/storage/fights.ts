import { isUnderWay } from '@/rules/core/fight'
import { withLevelKept } from '@/rules/core/fight-level'
import { msg } from '@/rules/core/message'
import { childOf } from '@/rules/core/objects'
import type { RecordOf } from '@/rules/core/records'
import { loadedGame } from '@/rules/games'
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
async function loadFightsWhere(
  workspace: Workspace,
  campaignId: string,
  isWanted: (stored: unknown) => boolean,
): Promise<void> {
  const ids = await workspace.repository.database.records
    .where('[data.campaignId+type+deleted]')
    .equals([campaignId, 'fight', 0])
    .filter(({ data }) => isWanted(data))
    .primaryKeys()
  await workspace.load(ids)
}

/** A sheet only cares about the few that are being played. */
export function loadFightsUnderWay(workspace: Workspace, campaignId: string): Promise<void> {
  return loadFightsWhere(workspace, campaignId, (stored) => isUnderWay(childOf(stored, 'phase')))
}

/** The fights that follow these loaded characters, and that must keep them if they leave. */
export async function loadFightsOf(workspace: Workspace, characterIds: readonly string[]): Promise<void> {
  const ids = new Set<unknown>(characterIds)
  const follows = (stored: unknown): boolean => {
    const fighters = childOf(stored, 'phase') !== 'closed' && childOf(stored, 'fighters')
    return Array.isArray(fighters) && fighters.some((it) => ids.has(childOf(it, 'characterId')))
  }
  const campaignIds = new Set(characterIds.flatMap((id) => workspace.get('character', id)?.campaignId ?? []))
  for (const campaignId of campaignIds) await loadFightsWhere(workspace, campaignId, follows)
}

/** Gives each fight that was started in format 1 the level that it has, before any mission can change. */
export async function keepFightLevels(workspace: Workspace): Promise<void> {
  const lacksLevel = (fight: unknown): boolean =>
    childOf(fight, 'phase') !== 'prepared' && typeof childOf(fight, 'level') !== 'string'
  for (const { id, data: campaign } of workspace.all('campaign')) {
    const levels = loadedGame(campaign.game).missionLevels
    if (!levels) continue
    await loadFightsWhere(workspace, id, lacksLevel)
    const put = fightsIn(workspace, id)
      .filter(({ data }) => lacksLevel(data))
      .map((record) => ({ ...record, data: withLevelKept(levels, record.data, campaign) }))
    workspace.commit({ label: msg('fight.level'), put, permanent: true })
  }
}
