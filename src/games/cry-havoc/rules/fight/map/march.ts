// What a figure has done on the map since its side's turn last opened.
import type { Hex } from '@/core/map/grid'
import type { Label } from '@/core/i18n/message'
import { listed } from '@/games/cry-havoc/rules/fight/plan'
import type { HavocFighter, March } from '@/games/cry-havoc/rules/fight/state'
import { strength } from '@/games/cry-havoc/rules/fight/strength'
import { words } from '@/games/cry-havoc/rules/fight/words'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import type { Placed } from './field'
import { beside, turned } from './hexes'

export const marchOf = ({ status }: HavocFighter): March => status.march ?? { spent: 0, steps: [] }

export const pointsLeft = (figure: HavocFighter, rules: Rules): number =>
  Math.max(0, strength(figure, 'movement', rules).value - marchOf(figure).spent)

export function tooDear(figure: HavocFighter, cost: number, rules: Rules): Label[] {
  const left = pointsLeft(figure, rules)
  return listed(cost > left && words('map.unmet.points', { name: figure.name, cost, left }))
}

export const hexesMoved = ({ earlier = 0, steps }: March): number => earlier + steps.length

/** For a figure put on a hex that its steps do not lead to. It loses its run-up, but has still moved. */
export const displaced = (march: March): March => ({ ...march, steps: [], earlier: hexesMoved(march) })

/** How many hexes in a straight line ended its move. */
export function runOf(figure: HavocFighter): number {
  const { steps } = marchOf(figure)
  return steps.length - 1 - steps.findLastIndex((it) => it !== steps.at(-1))
}

/** The hexes that it has stood on, the latest first. */
export function trailOf(figure: Placed): Hex[] {
  let hex: Hex = figure.at
  const earlier = marchOf(figure)
    .steps.toReversed()
    .map((step) => (hex = beside(hex, turned(step, 3))))
  return [figure.at, ...earlier]
}
