import { sameData } from '@/core/data/hash'
import { ofType } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import type { Scrap } from '@/core/records/scrap'
import type { Change } from './change'

function missingFrom<Item extends { id: string }>(after: readonly Item[], before: readonly Item[]): Item[] {
  // An edit leaves a list in its order, and a long pack is edited at each keystroke.
  if (before.every(({ id }, index) => after[index]?.id === id)) return []
  const kept = new Set(after.map(({ id }) => id))
  return before.filter(({ id }) => !kept.has(id))
}

function missions(change: Change): Scrap[] {
  return change.replaced('campaign').flatMap(({ id: ownerId, before, after = before }) =>
    missingFrom(after.missions, before.missions).map((mission): Scrap => {
      const place = before.missions.indexOf(mission)
      return { game: before.game, ownerId, kind: 'mission', mission, place }
    }),
  )
}

function entries(change: Change): Scrap[] {
  return change.replaced('pack').flatMap(({ id: ownerId, before, after = before }): Scrap[] => {
    const { game, name } = before
    const gone = {
      entries: missingFrom(after.entries, before.entries),
      decks: missingFrom(after.decks ?? [], before.decks ?? []),
    }
    if (gone.entries.length + gone.decks.length === 0) return []
    return [{ game, ownerId, kind: 'entries', pack: { game, name, tables: {}, ...gone } }]
  })
}

/** A draft that is only choices is made again in a few clicks. */
export function draftScraps(draft: Character): Scrap[] {
  const { game, campaignId: ownerId, name, story, notes, gmNotes } = draft
  return (name + story + notes + gmNotes).trim() ? [{ game, ownerId, kind: 'draft', draft }] : []
}

function drafts(change: Change): Scrap[] {
  const isFinished = (draft: Character): boolean =>
    ofType(change.commit.put ?? [], 'character').some(({ data }) =>
      sameData({ ...draft, name: draft.name || data.name, sheet: data.sheet }, data),
    )
  return change
    .replaced('draft')
    .filter(
      ({ before, after }) => !after && change.after('campaign', before.campaignId) && !isFinished(before),
    )
    .flatMap(({ before }) => draftScraps(before))
}

/** The writing that a commit deletes and that no tombstone in the bin would keep. */
export function scrapsOf(change: Change): Scrap[] {
  return [...missions(change), ...entries(change), ...drafts(change)]
}
