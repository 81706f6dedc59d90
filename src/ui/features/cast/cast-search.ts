import type { Squad } from '@/core/campaign/cast'
import { fold, matcher } from '@/core/i18n/text'
import type { Summary } from '@/storage/summary'
import { groupedBy } from '@/core/data/objects'

/** One line of a picker: a character, or several who are ticked together. */
export interface Candidate {
  key: string
  name: string
  ids: string[]
  /** Folded words to search. */
  words: string
  summary?: Summary
  squadName?: string
}

export function bySquad(people: readonly Summary[]): Map<string | null, Summary[]> {
  return groupedBy(people, ({ squadId }) => squadId)
}

/** The players as one, then each squad that has someone to offer. */
export function groupCandidates(
  people: readonly Summary[],
  squads: readonly Squad[],
  playersName: string,
): Candidate[] {
  const members = bySquad(people)
  const players = people.filter(({ role }) => role === 'player').map(({ id }) => id)
  return [
    { key: 'players', name: playersName, ids: players },
    ...squads.map(({ id, name }) => ({
      key: `squad/${id}`,
      name,
      ids: members.get(id)?.map((it) => it.id) ?? [],
    })),
  ]
    .filter(({ ids }) => ids.length > 0)
    .map((group) => ({ ...group, words: fold(group.name) }))
}

export function characterCandidates(people: readonly Summary[], squads: readonly Squad[]): Candidate[] {
  const squadNames = new Map(squads.map(({ id, name }) => [id, name]))
  return people.map((summary) => {
    const { id, name, player, occupation, tags, squadId } = summary
    const squadName = squadNames.get(squadId ?? '')
    return {
      key: id,
      name,
      ids: [id],
      words: fold([name, player, occupation, squadName, ...tags].join(' ')),
      summary,
      squadName,
    }
  })
}

export function searchCandidates(candidates: readonly Candidate[], query: string): Candidate[] {
  const matches = matcher(query)
  return candidates.filter(({ words }) => matches(words))
}
