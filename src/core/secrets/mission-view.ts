import { partition } from 'es-toolkit/array'
import { circleOf, contentsOf } from '@/core/campaign/mission-contents'
import type { Fight } from '@/core/fight/fight'
import { linksOf, pictureIdsOf } from '@/core/notes/prose'
import { dataById, mapIdsOf, ofType, type AnyRecord } from '@/core/records/records'
import { gmCopy, playersView, type Outgoing } from './players-view'
import type { Gathered } from './secrets'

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

/** The records less these missions, with their fights, and the handouts that nothing else links. */
export function withoutMissions({ records, elsewhere = [] }: Gathered, ids: readonly string[]): Gathered {
  const isAhead = (record: AnyRecord): boolean =>
    record.type === 'fight' && ids.includes(record.data.missionId ?? '')
  const [fights, others] = partition(records, isAhead)
  const known = others.map((it): AnyRecord => {
    if (it.type !== 'campaign') return it
    return { ...it, data: { ...it.data, missions: it.data.missions.filter(({ id }) => !ids.includes(id)) } }
  })
  const linkedBy = (all: readonly AnyRecord[]): Set<string> => new Set(linksOf(all).map(({ id }) => id))
  const [before, now] = [linkedBy(records), linkedBy(known)]
  return {
    records: known.filter(({ type, id }) => type !== 'page' || now.has(id) || !before.has(id)),
    // Whoever they hide stays hidden.
    elsewhere: [...elsewhere, ...dataById(fights, 'fight').values()],
  }
}
