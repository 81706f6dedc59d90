import { uniqBy } from 'es-toolkit/array'
import type { Watcher } from '@/formats/slices'
import { circleOf, pageIdsOf } from '@/core/campaign/mission-contents'
import type { AnyRecord, RecordOf } from '@/core/records/records'
import { loadFights } from './fights'
import { withLinked } from './linked'
import { gatherCharacters, gatherFight } from './transfer'
import type { Workspace } from './workspace'

/** A mission with its cast and those they know, its fights, the pages that its texts link, and its campaign's rules and packs. */
export async function gatherMission(
  workspace: Workspace,
  campaign: RecordOf<'campaign'>,
  missionId: string,
  watcher: Watcher = {},
): Promise<AnyRecord[]> {
  const mission = campaign.data.missions.find(({ id }) => id === missionId)
  if (!mission) return []
  const fights = (await loadFights(workspace, campaign.id)).filter(({ data }) => data.missionId === missionId)
  const found = await gatherCharacters(workspace, circleOf(mission, campaign.data), watcher)
  // One that has since moved to another campaign is no longer of the cast.
  const people = found.filter(
    (it) => it.type !== 'campaign' && (it.type !== 'character' || it.data.campaignId === campaign.id),
  )
  for (const fight of fights)
    people.push(...(await gatherFight(workspace, fight, { signal: watcher.signal })))
  const ids = [...pageIdsOf(mission, fights), ...campaign.data.packIds]
  await workspace.load(ids)
  const records = [
    { ...campaign, data: { ...campaign.data, missions: [mission] } },
    ...people,
    ...ids.flatMap((id) => workspace.view.records.get(id) ?? []),
  ]
  return withLinked(
    workspace,
    uniqBy(records, ({ id }) => id),
  )
}
