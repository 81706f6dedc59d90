import type { Casting, Mission, Organisation, Squad } from './cast'
import type { Level } from '@/core/game/game'

/** As much of a character as it takes to place it: a roster's summary will do. */
export type Person = { id: string } & Pick<Casting, 'role' | 'squadId' | 'archived'>

export type Group = { kind: 'players' } | { kind: 'squad'; squad: Squad } | { kind: 'cast'; mission: Mission }

const changed = <Item extends { id: string }>(list: Item[], id: string, changes: Partial<Item>): Item[] =>
  list.map((item) => (item.id === id ? { ...item, ...changes } : item))

export function addSquad<O extends Organisation>(campaign: O, id: string, name: string): O {
  return { ...campaign, squads: [...campaign.squads, { id, name, leaderId: null }] }
}

/** A budget of 0 is none. */
export function setBudget<O extends Organisation>(campaign: O, id: string, points: number): O {
  const squads = campaign.squads.map((squad) => {
    const { budget, ...unlimited } = squad
    return squad.id !== id ? squad : points > 0 ? { ...squad, budget: points } : unlimited
  })
  return { ...campaign, squads }
}

export function changeSquad<O extends Organisation>(campaign: O, id: string, changes: Partial<Squad>): O {
  return { ...campaign, squads: changed(campaign.squads, id, changes) }
}

/** Its members need no rewriting, since a squad that is gone counts as none. */
export function disbandSquad<O extends Organisation>(campaign: O, id: string): O {
  return { ...campaign, squads: campaign.squads.filter((squad) => squad.id !== id) }
}

/** A leader who is no longer a member counts as none. */
export function leads(person: Person, squad: Squad): boolean {
  return person.id === squad.leaderId && person.squadId === squad.id
}

/** In the order given, but for a squad's leader, who comes first. */
export function membersOf<P extends Person>(group: Group, people: readonly P[]): P[] {
  if (group.kind === 'players') return people.filter(({ role }) => role === 'player')
  if (group.kind === 'cast') {
    const cast = new Set(group.mission.cast)
    return people.filter(({ id }) => cast.has(id))
  }
  const { squad } = group
  return people
    .filter(({ squadId }) => squadId === squad.id)
    .sort((a, b) => Number(leads(b, squad)) - Number(leads(a, squad)))
}

/** Templates and the archive take no part in play. */
export function isInPlay({ role, archived }: Person): boolean {
  return role !== 'template' && !archived
}

/** It keeps the level of the one before, and becomes the current one if none is. */
export function addMission<O extends Organisation>(
  campaign: O,
  id: string,
  name: string,
  levels: readonly Level[] = [],
): O {
  const { missions, missionId } = campaign
  const level = missions.at(-1)?.level ?? levels.find(({ usual }) => usual)?.id ?? ''
  const mission: Mission = { id, name, level, briefing: '', notes: '', cast: [], done: false }
  const inProgress = missions.some((it) => it.id === missionId)
  return { ...campaign, missions: [...missions, mission], missionId: inProgress ? missionId : id }
}

/** A mission that is done stops being the current one. */
export function changeMission<O extends Organisation>(campaign: O, id: string, changes: Partial<Mission>): O {
  const missionId = changes.done && campaign.missionId === id ? null : campaign.missionId
  return { ...campaign, missions: changed(campaign.missions, id, changes), missionId }
}

/** Reopens it if it was done. */
export function startMission<O extends Organisation>(campaign: O, id: string): O {
  return { ...changeMission(campaign, id, { done: false }), missionId: id }
}

export function removeMission<O extends Organisation>(campaign: O, id: string): O {
  const missionId = campaign.missionId === id ? null : campaign.missionId
  return { ...campaign, missions: campaign.missions.filter((mission) => mission.id !== id), missionId }
}
