import { produce } from 'immer'
import { copyOf, customCopy, type Copy } from '@/core/catalogue/entry'
import { findByRole, findListed } from '@/core/catalogue/pack'
import type { Text } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { addCopy, removeCopy } from '@/games/halo/rules/build'
import type { EntryOf, HaloCatalogue } from '@/games/halo/rules/entries'
import { withState, type Sheet } from '@/games/halo/rules/sheet'

export type Condition = Copy<EntryOf<'condition'>>
export type Status = Exclude<EntryOf<'condition'>['status'], 'none'>

export function hasStatus(sheet: Sheet, status: Status): boolean {
  return sheet.state.conditions.some(({ entry }) => entry.status === status)
}

export function withoutStatus(sheet: Sheet, status: Status): Sheet {
  return sheet.state.conditions
    .flatMap(({ uid, entry }) => (entry.status === status ? [uid] : []))
    .reduce(removeCopy, sheet)
}

/** The catalogue's condition for a state that the rules inflict, or a bare one if it has none. */
export function conditionFor(catalogue: HaloCatalogue, status: Status): Condition {
  const listed = findByRole(catalogue, 'condition', (entry) => entry.status === status)
  return listed ? copyOf(listed) : customCopy({ ...blankEntry('condition', status, status), status })
}

/** The condition that an ability names. If no pack has it any more, it is a mark with no effect. */
export function conditionNamed(catalogue: HaloCatalogue, id: string): Condition {
  const listed = findListed(catalogue, id, 'condition')
  return listed ? copyOf(listed) : customCopy(blankEntry('condition', id, id))
}

/** Gives it for as many of the target's turns as it has rounds. It counts down as each turn begins, so it takes one more. */
export function inflict(sheet: Sheet, condition: Condition, newId: NewId): Sheet {
  const { id, rounds } = condition.entry
  const owned = { ...condition, uid: newId(), roundsLeft: Math.max(1, rounds) + 1 }
  return withState(sheet, {
    conditions: [...sheet.state.conditions.filter(({ entry }) => entry.id !== id), owned],
  })
}

/** A figure that awaits its turn must not lose a round of the condition before it has played under it (H108). */
export function addCondition(sheet: Sheet, condition: Condition, awaitsTurn: boolean, newId: NewId): Sheet {
  const { rounds, hitPointsPerRound } = condition.entry
  // One that costs PV has done its round's harm by the time it counts down.
  const add = awaitsTurn && rounds > 0 && hitPointsPerRound === 0 ? inflict : addCopy
  return add(sheet, condition, newId)
}

/** The user's own, such as "−2 for three rounds". No rounds means until removed. */
export function ownCondition(name: Text, modifier: number, rounds: number, newId: NewId): Condition {
  const effects = modifier === 0 ? [] : [{ target: 'test' as const, amount: modifier }]
  return customCopy({ ...blankEntry('condition', newId(), name), rounds, effects })
}

export function setRoundsLeft(sheet: Sheet, uid: string, rounds: number): Sheet {
  return produce(sheet, ({ state }) => {
    for (const condition of state.conditions) if (condition.uid === uid) condition.roundsLeft = rounds || null
  })
}
