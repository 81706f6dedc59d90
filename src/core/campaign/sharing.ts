import type { Casting, Organisation } from './cast'
import { sameData } from '@/core/data/hash'
import type { RecordOf } from '@/core/records/records'
import type { Character } from '@/core/character/character'

/** Leaders and casts follow `idOf`, and lose whoever it does not know. */
export function recast(
  { squads, missions, missionId }: Organisation,
  idOf: (id: string) => string | undefined,
): Organisation {
  return {
    squads: squads.map((squad) => ({ ...squad, leaderId: idOf(squad.leaderId ?? '') ?? null })),
    missions: missions.map((mission) => ({ ...mission, cast: mission.cast.flatMap((id) => idOf(id) ?? []) })),
    missionId,
  }
}

/**
 * Only the squads that these characters are in, and the missions that they are cast in or that these fights
 * belong to, naming nobody else.
 */
export function concerning(
  whole: Organisation,
  characters: readonly RecordOf<'character'>[],
  fights: readonly RecordOf<'fight'>[] = [],
): Organisation {
  const ids = new Set(characters.map(({ id }) => id))
  const squadIds = new Set(characters.map(({ data }) => data.squadId))
  const narrowed = recast(whole, (id) => (ids.has(id) ? id : undefined))
  const missions = narrowed.missions.filter(
    ({ id, cast }) => cast.length > 0 || fights.some(({ data }) => data.missionId === id),
  )
  return {
    squads: narrowed.squads.filter(({ id }) => squadIds.has(id)),
    missions,
    missionId: missions.find(({ id }) => id === whole.missionId)?.id ?? null,
  }
}

function mergedById<Item extends { id: string }>(
  ours: readonly Item[],
  theirs: readonly Item[],
  merge: (our: Item, their: Item) => Item,
): Item[] {
  const items = new Map(ours.map((item) => [item.id, item]))
  for (const their of theirs) {
    const our = items.get(their.id)
    items.set(their.id, our ? merge(our, their) : their)
  }
  return [...items.values()]
}

/** Adds the squads and missions that we lack. Those that we have only gain newcomers, as cast or missing leader. */
export function mergeOrganisations(
  ours: Organisation,
  theirs: Organisation,
  newcomers: ReadonlySet<string | null>,
): Organisation {
  return {
    squads: mergedById(ours.squads, theirs.squads, (our, { leaderId }) => ({
      ...our,
      leaderId: our.leaderId ?? (newcomers.has(leaderId) ? leaderId : null),
    })),
    missions: mergedById(ours.missions, theirs.missions, (our, { cast }) => ({
      ...our,
      cast: [...new Set([...our.cast, ...cast.filter((id) => newcomers.has(id))])],
    })),
    missionId: ours.missions.length > 0 ? ours.missionId : theirs.missionId,
  }
}

/** The names of their squads and missions that say something which ours do not. Notes left out are no difference. */
export function unmerged(ours: Organisation, theirs: Organisation): string[] {
  const items = new Map<string, object>([...ours.squads, ...ours.missions].map((item) => [item.id, item]))
  const differs = ({ notes, ...their }: { id: string; notes?: string }): boolean => {
    const our = items.get(their.id)
    return !sameData(our, { ...our, ...their, ...(notes ? { notes } : {}) })
  }
  return [...theirs.squads, ...theirs.missions].filter(differs).map(({ name }) => name)
}

/** What came back, except for what is the GM's to decide: where it stands in the campaign, and the GM's notes. */
export function asReturned(incoming: Character, local: Character): Character {
  const { role, squadId, tags, favourite, archived, gmNotes } = local
  const casting: Casting = { role, squadId, tags, favourite, archived, gmNotes }
  return { ...incoming, ...casting, campaignId: local.campaignId }
}
