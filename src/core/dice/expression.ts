import { term } from '@/core/explain/explained'
import { msg, type Message } from '@/core/i18n/message'
import type { Report } from './log'
import { die, type Step } from './step'

const MOST_DICE = 50
const MOST_SIDES = 1000
const PART = /([+-]?)(?:(\d{0,4})d(\d{1,4}|%)|(\d{1,4}))(?=[+-]|$)/gy

/** Dice to add or take away, the first of which is added, and a flat modifier. */
export interface DiceExpression {
  /** As it is usually written: "2D6+3". */
  text: string
  dice: { sides: number; sign: 1 | -1 }[]
  modifier: number
}

/** Reads "2d6", "d100" or "1D20 + d4 − 2". Gives the cause if it cannot. */
export function readDice(typed: string): DiceExpression | Message {
  // A space parts two numbers, so "2d6 3" is no 2D63.
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/\s*([+d%-])\s*/g, '$1')
  const parts = [...text.matchAll(PART)]
  const groups = parts.flatMap(([, sign, count, sides]) =>
    sides
      ? {
          count: Number(count || 1),
          sides: sides === '%' ? 100 : Number(sides),
          sign: sign === '-' ? (-1 as const) : (1 as const),
        }
      : [],
  )
  if (parts.map(([whole]) => whole).join('') !== text || groups[0]?.sign !== 1) return msg('dice.notDice')
  const count = groups.reduce((sum, it) => sum + it.count, 0)
  if (count > MOST_DICE || groups.some((it) => it.count < 1 || it.sides < 2 || it.sides > MOST_SIDES))
    return msg('dice.outOfRange', { dice: MOST_DICE, sides: MOST_SIDES })
  return {
    text: text.toUpperCase().replaceAll('-', '−'),
    dice: groups.flatMap(({ count: length, ...each }) => Array.from({ length }, () => each)),
    modifier: parts.reduce((sum, [, sign = '', , , flat]) => sum + (flat ? Number(sign + flat) : 0), 0),
  }
}

/** The first die is the roll's face, and each of the others one of its terms. */
export function* rollDice({ text, dice, modifier }: DiceExpression): Step<Report> {
  const thrown = []
  for (const [index, { sides, sign }] of dice.entries()) {
    const face = yield* die(
      sides,
      dice.length > 1 ? msg('dice.nth', { text, number: index + 1, count: dice.length }) : text,
    )
    thrown.push(term(msg('log.die', { sides }), sign * face, 'user'))
  }
  const [{ amount: face } = { amount: 1 }, ...others] = thrown
  const terms = [...others, ...(modifier === 0 ? [] : [term(msg('dice.modifier'), modifier, 'user')])]
  const total = terms.reduce((sum, { amount }) => sum + amount, face)
  const roll = { sides: dice[0]?.sides ?? 1, face, terms, total, target: null, success: null, typed: false }
  return { title: text, roll, events: [] }
}
