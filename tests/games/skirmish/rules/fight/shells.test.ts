import { expect, it } from 'vitest'
import { setupOf, unmetOf } from '@/games/skirmish/rules/fight/attack'
import { planBlast } from '@/games/skirmish/rules/fight/blast'
import { oddsOf } from '@/games/skirmish/rules/fight/odds'
import { describeDeviation, deviate, deviationStep, throwingRange } from '@/games/skirmish/rules/fight/shells'
import {
  attacked,
  attackIn,
  rolled,
  rules,
  say,
  soldier,
  table,
  tank,
  who,
  played,
} from '@tests/support/skirmish-fight'

const armed = (weapon, ...others) =>
  table('firstFire', soldier('a', { weapons: [weapon] }), soldier('b'), ...others)
const faces = (count) => Array.from({ length: count }, (_, index) => index + 1)

it('throws by posture, less 10 cm a floor', () => {
  const ranges = (category, floors) =>
    ['standing', 'kneeling', 'prone'].map((it) => throwingRange({ category }, it, floors, rules).value)
  expect(ranges('grenade', 0)).toEqual([25, 20, 15])
  expect(ranges('antiTankGrenade', 0)).toEqual([15, 10, 5])
  expect(ranges('grenade', 2)).toEqual([5, 0, 0])
  const fight = armed('grenade')
  const unmet = (distance) =>
    unmetOf(fight, setupOf(fight, attackIn(fight, 'grenade', { distance, floors: 1 }), rules))
  expect([15, 15.5].map((it) => say(unmet(it)))).toEqual(['', 'grenade: reaches only 15 cm'])
})

it('deviates as printed', () => {
  expect(faces(10).map((face) => rolled(deviate(1), face, 10).lateral)).toEqual([
    -3, -2, -1, -1, 0, 0, 1, 1, 2, 3,
  ])
  expect(
    faces(20)
      .map((face) => rolled(deviate(1), 5, face).depth)
      .join(' '),
  ).toBe('5 4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3 -3 -4 -4 -5')
  expect(say(describeDeviation(rolled(deviate(3), 2, 20)))).toBe('Lands 6 cm to the left, 15 cm short')
  expect(
    ['grenade', 'antiTankGrenade', 'launcher', 'cannon'].map(
      (category) => deviationStep({ category }, 1, rules).value,
    ),
  ).toEqual([1, 1, 3, 3])
})

it('ranges a mortar in, until it aims elsewhere', () => {
  let fight = armed('mortar')
  const fire = (changes) =>
    (fight = attacked(fight, 'mortar', { targetId: null, ...changes }, 1, 1)).flow.deviation.step
  expect([{}, {}, {}, {}, {}, { shot: 1 }, {}].map(fire)).toEqual([6, 4, 2, 1, 1, 6, 4])
  expect(who(fight, 'a').sheet.state.weapons.mortar.used).toBe(7)
})

it('can land on the point by deviation alone', () => {
  const chance = (weapon) => oddsOf(setupOf(armed(weapon), attackIn(armed(weapon), weapon), rules)).hitChance
  expect(chance('mortar')).toBeCloseTo((2 / 10) * (2 / 20), 10)
  expect(chance('grenade')).toBeCloseTo(0.65 + 0.35 * 0.02, 10)
})

it('wounds its target once, and those around it by their distance', () => {
  const thrown = attacked(
    armed('grenade', soldier('b2'), soldier('b3'), tank('b4')),
    'grenade',
    {},
    13,
    10,
    1,
  )
  const victims = Object.entries({ b: 0, b2: 2.5, b3: 5.5, b4: 1 }).map(([id, distance]) => ({
    id,
    distance,
    facing: 'left',
  }))
  // The tank rolls one die: 5 + (6 − 1) − 6 is 4.
  const { fight } = played(planBlast(thrown, victims, rules), 10, 1, 5)
  expect(['b', 'b2', 'b3'].map((id) => who(fight, id).sheet.state.wounds.map((it) => it.damage))).toEqual([
    [6],
    [4],
    [],
  ])
  expect(who(fight, 'b4').sheet.state.armorLost).toEqual({ left: 2 })
  expect(fight.flow.blasts).toEqual([])
  expect(who(fight, 'b').status.explosions).toBe(1)
})
