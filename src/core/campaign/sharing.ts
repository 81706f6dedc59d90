import type { Casting, Organisation } from './cast'
import type { End, Relationship } from './relationship'
import { sameData } from '@/core/data/hash'
import type { RecordOf } from '@/core/records/records'
import { withGmFields } from '@/core/character/persona'
import type { Character } from '@/core/character/character'

/** Those whose two ends are still there, under the ids that they now have. */
function rejoined(
  relationships: readonly Relationship[],
  squads: Organisation['squads'],
  idOf: (id: string) => string | undefined,
): Relationship[] {
  const squadIds = new Set(squads.map(({ id }) => id))
  function followed(end: End): End | null {
    if (end.kind !== 'character') return end.kind === 'faction' || squadIds.has(end.id) ? end : null
    const id = idOf(end.id)
    return id ? { ...end, id } : null
  }
  return relationships.flatMap((it) => {
    const [from, to] = [followed(it.from), followed(it.to)]
    return from && to ? { ...it, from, to } : []
  })
}

/** Leaders, casts and relationships follow `idOf`, and lose whoever it does not know. */
export function recast(
  { squads, missions, missionId, relationships }: Organisation,
  idOf: (id: string) => string | undefined,
): Organisation {
  return {
    squads: squads.map((squad) => ({ ...squad, leaderId: idOf(squad.leaderId ?? '') ?? null })),
    missions: missions.map((mission) => ({ ...mission, cast: mission.cast.flatMap((id) => idOf(id) ?? []) })),
    missionId,
    ...(relationships && { relationships: rejoined(relationships, squads, idOf) }),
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
  const squads = whole.squads.filter(({ id }) => squadIds.has(id))
  const narrowed = recast({ ...whole, squads }, (id) => (ids.has(id) ? id : undefined))
  const missions = narrowed.missions.filter(
    ({ id, cast }) => cast.length > 0 || fights.some(({ data }) => data.missionId === id),
  )
  return {
    ...narrowed,
    missions,
    missionId: missions.find(({ id }) => id === whole.missionId)?.id ?? null,
  }
}

/** A campaign that some characters move to, with what joins them to each other and to factions. Itself if that is nothing new. */
export function welcoming<O extends Organisation>(home: O, left: Organisation, ids: readonly string[]): O {
  const [movers, known] = [new Set(ids), new Set(home.relationships?.map(({ id }) => id))]
  const brought = rejoined(left.relationships ?? [], [], (id) => (movers.has(id) ? id : undefined)).filter(
    ({ id }) => !known.has(id),
  )
  return brought.length > 0 ? { ...home, relationships: [...(home.relationships ?? []), ...brought] } : home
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

/** Adds the squads, missions and relationships that we lack. Those that we have only gain newcomers, as cast or missing leader. */
export function mergeOrganisations(
  ours: Organisation,
  theirs: Organisation,
  newcomers: ReadonlySet<string | null>,
): Organisation {
  const relationships = mergedById(ours.relationships ?? [], theirs.relationships ?? [], (our) => our)
  return {
    relationships: relationships.length > 0 ? relationships : ours.relationships,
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

/** The names of their squads, missions and relationships that say something which ours do not. Notes left out are no difference. */
export function unmerged(ours: Organisation, theirs: Organisation): string[] {
  const items = new Map<string, object>(
    [...ours.squads, ...ours.missions, ...(ours.relationships ?? [])].map((item) => [item.id, item]),
  )
  const differs = ({ notes, ...their }: { id: string; notes?: string }): boolean => {
    const our = items.get(their.id)
    return !sameData(our, { ...our, ...their, ...(notes ? { notes } : {}) })
  }
  return [
    ...[...theirs.squads, ...theirs.missions].filter(differs).map(({ name }) => name),
    ...(theirs.relationships ?? []).filter(differs).map(({ label }) => label),
  ]
}

/** What came back, except for what is the GM's to decide: where it stands in the campaign, and the GM's secrets. */
export function asReturned(incoming: Character, local: Character): Character {
  const { role, squadId, tags, favourite, archived, gmNotes } = local
  const casting: Casting = { role, squadId, tags, favourite, archived, gmNotes }
  const { persona: sent, ...rest } = incoming
  const persona = withGmFields(sent, local.persona)
  return { ...rest, ...casting, ...(persona && { persona }), campaignId: local.campaignId }
}
