import { bringTo, explain, total, type Explained } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { tableTerm, type TableFigure } from '@/core/explain/ruleset'
import { die, type Step } from '@/core/dice/step'
import type { Weapon } from '@/games/skirmish/rules/entries'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { DEPTH_STEPS, LATERAL_STEPS, type Posture } from './charts'
import type { Deviation, Status } from './state'

export const RANGING_SHOTS = [1, 2, 3, 4] as const
export type RangingShot = (typeof RANGING_SHOTS)[number]

/** Another figure is another point. A shot at the ground is taken to be at the last one. */
export function nextRangingShot({ ranging, rangedOn }: Status, targetId: string | null): RangingShot {
  return targetId === null || targetId === rangedOn ? (RANGING_SHOTS[ranging] ?? 4) : 1
}

const ANTI_TANK = {
  standing: 'antiTankStanding',
  kneeling: 'antiTankKneeling',
  prone: 'antiTankProne',
} as const

export const isThrown = ({ category }: Weapon): boolean =>
  category === 'grenade' || category === 'antiTankGrenade'

export function throwingRange(
  { category }: Weapon,
  posture: Posture,
  floors: number,
  rules: Rules,
): Explained {
  const key = `grenade.${category === 'antiTankGrenade' ? ANTI_TANK[posture] : posture}` as const
  const terms = [tableTerm(rules, key, msg(`skirmish.table.${key}`))]
  if (floors > 0)
    terms.push(tableTerm(rules, 'grenade.floor', msg('skirmish.fight.floorCount', { floors }), floors))
  if (total(terms) < 0) terms.push(bringTo(0, terms, msg('skirmish.sheet.floor'), 'house'))
  return explain({ label: msg('skirmish.fight.throwingRange'), topic: 'grenades' }, terms)
}

/** The centimetres in one step of deviation. */
export function deviationStep(weapon: Weapon, shot: RangingShot, { tables }: Rules): TableFigure {
  if (weapon.category === 'mortar') return tables[`deviation.mortar${shot}`]
  return tables[isThrown(weapon) ? 'deviation.grenade' : 'deviation.shell']
}

export function* deviate(step: number): Step<Deviation> {
  const across = yield* die(10, msg('skirmish.die.lateral'), breaksOf(LATERAL_STEPS))
  const along = yield* die(20, msg('skirmish.die.depth'), breaksOf(DEPTH_STEPS))
  return { lateral: LATERAL_STEPS[across - 1] ?? 0, depth: DEPTH_STEPS[along - 1] ?? 0, step }
}

/** For exact odds, only landing on the point or off it matters. */
function breaksOf(steps: readonly number[]): number[] {
  return [steps.indexOf(0) + 1, steps.lastIndexOf(0) + 2]
}

export const isOnPoint = ({ lateral, depth, step }: Deviation): boolean =>
  step === 0 || (lateral === 0 && depth === 0)

export function describeDeviation(deviation: Deviation): Label {
  if (isOnPoint(deviation)) return msg('skirmish.deviation.none')
  const { lateral, depth, step } = deviation
  const ways = [
    lateral !== 0 &&
      msg(`skirmish.deviation.${lateral > 0 ? 'right' : 'left'}`, { cm: Math.abs(lateral) * step }),
    depth !== 0 && msg(`skirmish.deviation.${depth > 0 ? 'long' : 'short'}`, { cm: Math.abs(depth) * step }),
  ]
  return msg('skirmish.deviation.lands', { ways: ways.filter((it) => it !== false) })
}
