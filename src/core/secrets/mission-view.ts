import { circleOf, contentsOf, reachedMissions } from '@/core/campaign/mission-contents'
import type { Fight } from '@/core/fight/fight'
import { pictureIdsOf } from '@/core/notes/prose'
import { dataById, mapIdsOf, ofType, type AnyRecord } from '@/core/records/records'
import { gmCopy, playersView, type Outgoing } from './players-view'

/** One mission's campaign, holding no other mission, and the records that its dossier is made from. */
function narrowed(records: readonly AnyRecord[], missionId: string, forGm: boolean): AnyRecord[] {
  const campaign = ofType(records, 'campaign').find(({ data }) =>
    data.missions.some(({ id }) => id === missionId),
  )
  const mission = campaign?.data.missions.find(({ id }) => id === missionId)
  if (!campaign || !mission) return []
  const { cast, statted, fights, pages, handouts } = contentsOf(records, mission, forGm)
  const circle = new Set(forGm ? circleOf(mission, campaign.data) : [])
  const related = ofType(records, 'character').filter(({ id }) => circle.has(id))
  const characters = [...new Set([...cast, ...statted, ...related])]
  const missions = [{ ...mission, cast: cast.map(({ id }) => id) }]
  const current = campaign.data.missionId === missionId ? missionId : null
  const own = [
    { ...campaign, data: { ...campaign.data, missions, missionId: current } },
    ...[...characters, ...fights, ...pages, ...handouts],
    ...ofType(records, 'map').filter(({ id }) => mapIdsOf(fights).includes(id)),
  ]
  const figures = [...characters.map(({ data }) => data), ...fights.flatMap(({ data }) => data.fighters)]
  const needed = new Set([
    ...campaign.data.packIds,
    ...pictureIdsOf(own),
    ...figures.map((it) => it.portraitId),
  ])
  return [...own, ...records.filter(({ id }) => needed.has(id))]
}

/** What a mission's dossier is printed from. `elsewhere` is as for `playersView`. */
export function missionFor(
  forGm: boolean,
  records: readonly AnyRecord[],
  missionId: string,
  elsewhere: readonly Fight[] = [],
): Outgoing[] {
  if (forGm) return gmCopy(narrowed(records, missionId, true))
  // As part of a whole campaign, a mission goes even if all of its cast is hidden.
  const offered = records.flatMap((it): AnyRecord[] =>
    it.type === 'fight' ? [] : [it.type === 'campaign' ? { ...it, data: { ...it.data, whole: true } } : it],
  )
  const fights = new Set([...elsewhere, ...dataById(records, 'fight').values()])
  // Once more, so that a link to what was just left out is only its words.
  return playersView(narrowed(playersView(offered, [...fights]), missionId, false))
}

export const idsOfMissionsToCome = (records: readonly AnyRecord[]): string[] =>
  ofType(records, 'campaign').flatMap(({ data }) => {
    const reached = reachedMissions(data)
    return data.missions.flatMap((it) => (reached.includes(it) ? [] : it.id))
  })

/** The players' view, less the missions to come, with their fights and their pictures. */
export function storySoFar(records: readonly Outgoing[]): Outgoing[] {
  const ahead = new Set<string | null>(idsOfMissionsToCome(records))
  const known = records.flatMap((it: AnyRecord): AnyRecord[] => {
    if (it.type === 'campaign') return [{ ...it, data: { ...it.data, missions: reachedMissions(it.data) } }]
    return it.type === 'fight' && ahead.has(it.data.missionId) ? [] : [it]
  })
  return playersView(known)
}
