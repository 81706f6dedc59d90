import { characterIdsOf } from '@/core/fight/characters'
import { fold } from '@/core/i18n/text'
import { linksIn, replaceLinks } from '@/core/notes/links'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { currentMission, type Mission, type Organisation } from './cast'

/** What belongs in a mission's dossier. */
export interface MissionContents {
  cast: RecordOf<'character'>[]
  /** The characters whose figures may be printed: for the GM, the cast and those of the fights. */
  statted: RecordOf<'character'>[]
  fights: RecordOf<'fight'>[]
  /** The linked pages that are for the GM alone. */
  pages: RecordOf<'page'>[]
  handouts: RecordOf<'page'>[]
}

/** The one that is meant when none is named. */
export const usualMission = (campaign: Organisation): Mission | undefined =>
  currentMission(campaign) ?? campaign.missions[0]

/** Those that the players know of: played already, or the one in hand. */
export function reachedMissions(campaign: Organisation): Mission[] {
  const inHand = usualMission(campaign)
  return campaign.missions.filter((it) => it.done || it === inHand)
}

export function idsOfMissionsToCome(campaign: Organisation): string[] {
  const reached = reachedMissions(campaign)
  return campaign.missions.flatMap((it) => (reached.includes(it) ? [] : it.id))
}

/** The ids of the pages that a mission's texts and its fights' notes link, in the order of reading. */
export function pageIdsOf({ briefing, notes }: Mission, fights: readonly RecordOf<'fight'>[]): string[] {
  const links = [briefing, notes, ...fights.map(({ data }) => data.notes ?? '')].flatMap(linksIn)
  return [...new Set(links.flatMap(({ kind, id }) => (kind === 'page' ? id : [])))]
}

/** The ids of a mission's cast, and of the characters that a relationship joins to one of them. */
export function circleOf({ cast }: Mission, { relationships = [] }: Organisation): string[] {
  const ids = new Set(cast)
  const pairs = relationships.map(({ from, to }) =>
    [from, to].flatMap(({ kind, id }) => (kind === 'character' ? id : [])),
  )
  return [...new Set([...cast, ...pairs.filter((pair) => pair.some((id) => ids.has(id))).flat()])]
}

const spaced = (text: string): string => ` ${(fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `

/** By a link, or by a whole name typed outside any link: that of a link is somebody else's. */
function mentionsIn(text: string): (character: RecordOf<'character'>) => boolean {
  const linked = new Set(linksIn(text).flatMap(({ kind, id }) => (kind === 'character' ? id : [])))
  const words = spaced(replaceLinks(text, () => ' '))
  return ({ id, data: { name } }) =>
    linked.has(id) || (spaced(name).trim() !== '' && words.includes(spaced(name)))
}

/** The players get nothing of what lies ahead: no fight, no NPC's figures, and nobody whom the briefing leaves out. */
export function contentsOf(records: readonly AnyRecord[], mission: Mission, forGm: boolean): MissionContents {
  const home = ofType(records, 'campaign').find(({ data }) => data.missions.includes(mission))?.id
  function found<Type extends 'character' | 'page'>(type: Type, ids: readonly string[]): RecordOf<Type>[] {
    const own = records.filter(
      (it) => (it.type === 'character' || it.type === 'page') && it.data.campaignId === home,
    )
    const byId = new Map(ofType(own, type).map((it) => [it.id, it]))
    return [...new Set(ids)].flatMap((id) => byId.get(id) ?? [])
  }
  const fights = ofType(records, 'fight').filter(
    ({ data }) => forGm && data.campaignId === home && data.missionId === mission.id,
  )
  const linked = found('page', pageIdsOf(forGm ? mission : { ...mission, notes: '' }, fights))
  const everyone = found('character', mission.cast)
  const isMentioned = mentionsIn(mission.briefing)
  const fighting = fights.flatMap(({ data }) => (data.phase === 'closed' ? [] : characterIdsOf(data)))
  return {
    cast: everyone.filter((it) => forGm || it.data.role === 'player' || isMentioned(it)),
    statted: forGm
      ? found('character', [...mission.cast, ...fighting])
      : everyone.filter(({ data }) => data.role === 'player'),
    fights,
    pages: linked.filter(({ data }) => forGm && !data.handout),
    handouts: linked.filter(({ data }) => data.handout),
  }
}
