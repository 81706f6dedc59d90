import { CONDITIONS, type Card, type Condition, type RowId } from '@/core/echo/deck'

/** Which of the four conditions hold for a figure. */
export type Situation = Record<Condition, boolean>

/** All 16, from none to all four. E weighs most. */
export const SITUATIONS: readonly Situation[] = Array.from({ length: 16 }, (_, bits) => ({
  E: (bits & 8) > 0,
  C: (bits & 4) > 0,
  H: (bits & 2) > 0,
  O: (bits & 1) > 0,
}))

/** The conditions that a card does not ignore. */
export const askedBy = ({ conditions }: Card): Condition[] =>
  CONDITIONS.filter((it) => conditions[it] !== null)

export const mismatches = (card: Card, situation: Situation): Condition[] =>
  askedBy(card).filter((it) => card.conditions[it] !== situation[it])

/** ECHO 2.4 and 2.5. The text is silent on two mismatches or more: they give the General row too. */
export function rowFor(card: Card, situation: Situation, inCommand = false): RowId {
  if (inCommand) return 'hero'
  return mismatches(card, situation).length === 0 ? 'echo' : 'general'
}
