import { sourceOf } from '@/core/catalogue/entry'
import { explain, term, type Explained } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import type { Chance } from '@/core/action/plan'
import { profileOf } from '@/games/cry-havoc/rules/figure'
import {
  d10,
  D10,
  FACES,
  figureTerm,
  listed,
  merged,
  numberOf,
  rolled,
  userTerm,
  valueOf,
  type HavocMove,
} from './plan'
import { MoveBuilder } from './move-builder'
import type { Arena, HavocFighter } from './state'
import { BOOK, words } from './words'

/** A D10 and its modifiers, at or under the figure's morale. A 10 always fails. */
export interface MoraleTest {
  figure: HavocFighter
  morale: Explained
  die: Explained
  /** How many tests fall at once: the worst die counts. */
  dice: number
}

export function moraleTestOf({ fight, rules }: Arena, figure: HavocFighter, extra = 0, dice = 1): MoraleTest {
  const profile = profileOf(figure.sheet)
  const { tired, health } = figure.sheet.state
  const morale = explain(
    { label: msg('cry-havoc.field.morale'), topic: 'morale' },
    listed(
      term(figure.name, profile.morale, sourceOf(profile, 'morale')),
      fight.flow.duelWinners.includes(figure.sideId) && figureTerm(rules, 'morale.duel'),
    ),
  )
  const terms = listed(
    tired && figureTerm(rules, 'morale.tired'),
    health === 'wounded' && figureTerm(rules, 'morale.wounded'),
    userTerm(extra),
  )
  return { figure, morale, die: numberOf('die', 'morale', terms), dice }
}

/** By how much a face fails; 0 or less passes. */
function marginOf({ morale, die }: MoraleTest, face: number): number {
  const margin = face + die.value - morale.value
  return face === D10 ? Math.max(1, margin) : margin
}

const chanceOfWorst = (face: number, dice: number): number =>
  (face ** dice - (face - 1) ** dice) / D10 ** dice

export const passChance = (test: MoraleTest): number =>
  (FACES.filter((face) => marginOf(test, face) <= 0).length / D10) ** test.dice

export const passOdds = (test: MoraleTest): Chance[] =>
  merged([
    { label: words('odds.passes'), chance: passChance(test), tone: 'good' },
    { label: words('odds.fails'), chance: 1 - passChance(test), tone: 'bad' },
  ])

/** A bad failure routs, as does any failure by one already shaken. */
export function nerveAfter(
  { rules }: Arena,
  { status }: HavocFighter,
  margin: number,
): 'panicked' | 'routed' | null {
  if (margin <= 0) return null
  return status.nerve !== 'steady' || margin >= valueOf(rules, 'morale.routMargin') ? 'routed' : 'panicked'
}

export function nerveOdds(arena: Arena, test: MoraleTest): Chance[] {
  return merged(
    FACES.map((face): Chance => {
      const nerve = nerveAfter(arena, test.figure, marginOf(test, face))
      const tone = nerve === null ? 'good' : nerve === 'panicked' ? 'warn' : 'bad'
      return {
        label: words(nerve ? `nerve.${nerve}` : 'odds.passes'),
        chance: chanceOfWorst(face, test.dice),
        tone,
      }
    }),
  )
}

/** Rolls a test and logs it. Gives its margin of failure; what that brings is the caller's. */
export function* testMorale(builder: MoveBuilder, test: MoraleTest, title: Label): Step<number> {
  const { figure, morale, die, dice } = test
  const faces: number[] = []
  while (faces.length < dice)
    faces.push(yield* d10(msg('common.labelled', { label: title, value: figure.name })))
  const face = Math.max(...faces)
  const margin = marginOf(test, face)
  builder.report(title, [figure], rolled(face, die, { success: margin <= 0 }))
  if (dice > 1) builder.tell(null, 'worstDie', BOOK.fear, { faces: faces.map(String) })
  const unlucky = margin > 0 && face + die.value <= morale.value
  builder.tell(null, margin <= 0 ? 'moralePassed' : unlucky ? 'moraleTen' : 'moraleFailed', 'house', {
    morale: morale.value,
  })
  return margin
}

/** One figure's morale test for a caller that only wants its verdict: a failure brings no panic. */
export function* commandTest(arena: Arena, figure: HavocFighter): Step<HavocMove & { passed: boolean }> {
  const builder = new MoveBuilder(arena)
  const margin = yield* testMorale(builder, moraleTestOf(arena, figure), words('order.morale'))
  return { fight: builder.fight, reports: builder.reports, passed: margin <= 0 }
}
