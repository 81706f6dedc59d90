import { planned } from '@/core/action/plan'
import { applyChanges, compareCharacters, type Change } from '@/core/character/changes'
import type { Fight, Fighter, FightPlan, Holding, Review } from './fight'
import type { Game } from '@/core/game/game'
import { msg } from '@/core/i18n/message'
import { newCharacter } from '@/core/records/records'
import type { Character } from '@/core/character/character'

/** What a fight has done to one of the campaign's characters. */
export interface FightResult<Sheet = unknown> {
  fighter: Fighter<Sheet>
  /** Its sheet as it joined. */
  before: Sheet
  changes: Change[]
}

const around = <Sheet>(game: string, sheet: Sheet): Character<Sheet> => newCharacter(game, '', sheet)

/** Players' characters first. A template's copy has no sheet outside the fight, and so no result. */
export function resultsOf<Sheet>(game: Game, { fighters, opening }: Fight<Sheet>): FightResult<Sheet>[] {
  return fighters
    .flatMap((fighter) => {
      // One that was taken off the table and came back is compared with its first arrival.
      const joined = opening.find(({ characterId }) => characterId === fighter.characterId)
      if (fighter.characterId === null || !joined) return []
      const changes = compareCharacters(game, around(game.id, joined.sheet), around(game.id, fighter.sheet))
      return [{ fighter, before: joined.sheet, changes }]
    })
    .sort((a, b) => Number(b.fighter.hero) - Number(a.fighter.hero))
}

/** Those worth a card. */
export function listedResults<Sheet>({ style }: Game, results: FightResult<Sheet>[]): FightResult<Sheet>[] {
  return results.filter(({ changes }) => changes.length > 0 || style.listsUntouched)
}

export const reviewOf = ({ review }: Fight): Review =>
  review ?? { refused: {}, handovers: [], award: null, awards: {} }

export const withReview = <F extends Fight>(fight: F, changes: Partial<Review>): F => ({
  ...fight,
  review: { ...reviewOf(fight), ...changes },
})

/** Notes that something has changed hands, so that the review keeps or refuses both ends together. */
export const withHandover = <F extends Fight>(fight: F, ends: Holding[]): F =>
  withReview(fight, { handovers: [...reviewOf(fight).handovers, ends] })

/** These changes, and all that must stand or fall with them. */
function tiedTo(fight: Fight, results: readonly FightResult[], first: readonly Change[]): Set<Change> {
  const changesAt = ({ fighterId, uid }: Holding): Change[] =>
    (results.find(({ fighter }) => fighter.id === fighterId)?.changes ?? []).filter(({ differences }) =>
      differences.some(({ path }) => path.includes(uid)),
    )
  const key = ({ fighterId, uid }: Holding): string => `${fighterId} ${uid}`
  const tied = new Set(first)
  // What was taken and passed on leaves no change on the one in between.
  const reached = new Set<string>()
  const isReached = (end: Holding): boolean =>
    reached.has(key(end)) || changesAt(end).some((it) => tied.has(it))
  const left = new Set(reviewOf(fight).handovers)
  for (let ends; (ends = [...left].find((it) => it.some(isReached))); left.delete(ends)) {
    for (const end of ends) {
      reached.add(key(end))
      for (const change of changesAt(end)) tied.add(change)
    }
  }
  return tied
}

/** What is refused is listed, so that a change made meanwhile starts as kept, unless it is tied to one that is not. */
export function refusedIn(fight: Fight, results: readonly FightResult[]): Set<Change> {
  const { refused } = reviewOf(fight)
  const listed = results.flatMap(({ fighter, changes }) =>
    changes.filter(({ id }) => refused[fighter.id]?.includes(id)),
  )
  return tiedTo(fight, results, listed)
}

export function withKept<F extends Fight>(
  fight: F,
  results: readonly FightResult[],
  changes: readonly Change[],
  kept: boolean,
): F {
  const [before, moved] = [refusedIn(fight, results), tiedTo(fight, results, changes)]
  const isRefused = (change: Change): boolean => (moved.has(change) ? !kept : before.has(change))
  const refused = results.map(
    (it) => [it.fighter.id, it.changes.filter(isRefused).map(({ id }) => id)] as const,
  )
  return withReview(fight, { refused: Object.fromEntries(refused) })
}

/** Keeping nothing of a fight leaves out its award too. */
export function withAllKept<F extends Fight>(fight: F, results: readonly FightResult[], kept: boolean): F {
  const changes = results.flatMap((it) => it.changes)
  return withReview(withKept(fight, results, changes, kept), { award: kept ? null : 0, awards: {} })
}

/** The figure without the changes that the review refused. */
export function reviewed<Sheet>(
  { fighter, before, changes }: FightResult<Sheet>,
  refused: ReadonlySet<Change>,
): Fighter<Sheet> {
  const kept = changes.filter((it) => !refused.has(it))
  return kept.length === changes.length
    ? fighter
    : { ...fighter, sheet: applyChanges(around('', before), kept).sheet }
}

/** Ends the review. `reward` adds what a game awards. From then on the fight follows no character. */
export function planAcceptance<Sheet, F extends Fight<Sheet>>(
  fight: F,
  results: readonly FightResult<Sheet>[],
  reward = ({ sheet }: Fighter<Sheet>): Sheet => sheet,
): FightPlan<F> {
  return planned(fight, msg('fight.review.accepted', { name: fight.name || msg('character.unnamed') }), {
    offersUndo: true,
    problem: fight.phase === 'review' ? null : msg('action.stale'),
    play() {
      const refused = refusedIn(fight, results)
      const sheets = new Map(results.map((it) => [it.fighter.id, reward(reviewed(it, refused))]))
      const fighters = fight.fighters.map((it) => ({ ...it, sheet: sheets.get(it.id) ?? it.sheet }))
      return { fight: { ...fight, phase: 'closed', fighters, review: undefined }, reports: [] }
    },
  })
}
