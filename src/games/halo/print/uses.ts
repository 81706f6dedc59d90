import { marked } from '@/print/layout/marks'
import type { Span, TextStyle } from '@/print/layout/wrap'
import type { Explained } from '@/core/explain/explained'
import { costOf, MODE_COSTS, resistance } from '@/games/halo/rules/ammunition'
import { unarmedCheck, unarmedDamage } from '@/games/halo/rules/attacks'
import type { Check } from '@/games/halo/rules/checks'
import { shotCheck, shotDamage, usesOf } from '@/games/halo/rules/play/firing'
import type { Item } from '@/games/halo/rules/sheet'
import type { FireMode } from '@/games/halo/rules/vocabulary'
import type { Context } from './context'
import { sourceOfTotal } from './figures'

/** One way to attack, with the figures that the screen rolls. */
export interface Use {
  /** Null for a strike or a throw. */
  mode: FireMode | null
  attack: Check
  damage: Explained
  /** Rounds or charge. */
  cost: number
  /** Resistance, for a weapon that can overheat. */
  heat: number
}

/** A weapon's fire modes, or its one use; bare hands without a weapon. */
export function usesFor(context: Context, weapon: Item<'weapon'> | null): [Use, ...Use[]] {
  const { sheet } = context
  if (!weapon)
    return [{ mode: null, attack: unarmedCheck(context), damage: unarmedDamage(sheet), cost: 0, heat: 0 }]
  const useOf = (mode: FireMode | null): Use => ({
    mode,
    attack: shotCheck(context, weapon, mode),
    damage: shotDamage(context, weapon, mode),
    cost: costOf(weapon.entry, mode ?? 'single'),
    heat: resistance(sheet, weapon) ? MODE_COSTS[mode ?? 'single'].resistance : 0,
  })
  const [first = null, ...others] = usesOf(weapon)
  return [useOf(first), ...others.map(useOf)]
}

export const attackOf = ({ signed }: Context, { attack }: Use, style: TextStyle): Span[] =>
  marked(signed(attack.value), style, sourceOfTotal(attack))

export const damageOf = ({ number }: Context, { damage }: Use, style: TextStyle): Span[] =>
  marked(number(damage.value), style, sourceOfTotal(damage))

export const hasSameFigures = (a: Use, b: Use): boolean =>
  a.attack.value === b.attack.value && a.damage.value === b.damage.value

/** "burst +9/18 (10)", where room is short. A mode with the figures of the `first` does not repeat them. */
export function modePhrase(context: Context, use: Use, first: Use, style: TextStyle): Span[] {
  const { t, number, signed } = context
  if (!use.mode) return []
  const figures = hasSameFigures(use, first)
    ? ''
    : `\u00a0${signed(use.attack.value)}/${number(use.damage.value)}`
  const price = [use.cost, use.heat].filter((it) => it > 0).map(number)
  return [
    [t(`halo.aid.mode.${use.mode}`), style],
    [figures, { ...style, font: 'bold' }],
    [price.length > 0 ? `\u00a0(${price.join(',\u00a0')})` : '', style],
  ]
}
