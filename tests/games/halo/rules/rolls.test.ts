import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { term } from '@/core/explain/explained'
import { rollSchema } from '@/core/dice/log'
import { characteristicCheck } from '@/games/halo/rules/checks'
import {
  chanceOfSuccess,
  chanceOfWinning,
  DIFFICULTIES,
  inSituation,
  rollCheck,
  rollOpposed,
} from '@/games/halo/rules/rolls'
import { rolled, subjectOf, talent } from '@tests/support/halo'

const check = (key, score, details = {}) => characteristicCheck(subjectOf({ [key]: score }, details), key)
const flat = (value, score = 0) => ({ label: 'Test', value, score, terms: [term('Bonus', value, 'user')] })
const modifier = fc.integer({ min: -15, max: 25 })

describe('against a difficulty (I.2.2)', () => {
  test('there are nine named ones', () => {
    expect(DIFFICULTIES).toEqual([0, 5, 10, 15, 20, 25, 30, 35, 40])
  })

  test('example: Dexterity 47 rolling 3 makes 7 and beats DD 5', () => {
    const roll = rolled(rollCheck(check('dexterity', 47), 5), 3)
    expect(rollSchema.parse(roll)).toMatchObject({ face: 3, total: 7, target: 5, success: true })
  })

  test.each([
    ['equalling it succeeds', 6, 10, true],
    ['one short fails', 5, 10, false],
    ['a 1 can succeed (H2)', 1, 5, true],
    ['a 20 can fail (H2)', 20, 25, false],
    ['a 1 meets DD 0', 1, 0, true],
    ['without one, the GM says', 12, null, null],
  ])('%s', (_, face, target, success) => {
    expect(rolled(rollCheck(check('dexterity', 47), target), face).success).toBe(success)
  })

  test('the chance is (21 + modifier − DD) / 20, between 0 and 1', () => {
    fc.assert(
      fc.property(modifier, fc.nat(45), (value, target) => {
        expect(chanceOfSuccess(flat(value), target)).toBeCloseTo(
          Math.min(20, Math.max(0, 21 + value - target)) / 20,
          12,
        )
      }),
    )
  })
})

describe('opposed (I.2.4)', () => {
  test('example: Force 42 rolling 16 ties Force 35 rolling 17, and wins on the score', () => {
    expect(rolled(rollOpposed(check('strength', 42), check('strength', 35)), 16, 17)).toMatchObject([
      { total: 20, target: 20, success: true },
      { total: 20, target: 20, success: false },
    ])
  })

  test('the total comes before the score, and the characteristics may differ', () => {
    const rolls = rolled(rollOpposed(check('charisma', 42), check('willpower', 35)), 16, 18)
    expect(rolls).toMatchObject([{ total: 20, target: 21, success: false }, { success: true }])
  })

  test.each([
    [43, true, false],
    [42, null, null],
    [41, false, true],
  ])('a tie of %i against 42 gives %s', (score, own, other) => {
    const rolls = rolled(rollOpposed(check('strength', score), check('strength', 42)), 9, 9)
    expect(rolls.map(({ success }) => success)).toEqual([own, other])
  })

  test('the chance follows the triangular law of two D20', () => {
    const triangle = (n) => (n > 0 ? (n * (n + 1)) / 2 : 0)
    const leadsByAtLeast = (gap) => (gap > 0 ? triangle(20 - gap) : 400 - triangle(19 + gap)) / 400
    fc.assert(
      fc.property(modifier, modifier, fc.nat(2), (own, other, score) => {
        const gap = other - own + (score > 1 ? 0 : 1)
        expect(chanceOfWinning(flat(own, score), flat(other, 1))).toBeCloseTo(leadsByAtLeast(gap), 12)
      }),
      { numRuns: 40 },
    )
  })
})

describe('in a situation', () => {
  const keen = check('perception', 40, { talents: [talent({ target: 'test', amount: 3, when: 'At night' })] })

  test('a term counts only once ticked', () => {
    expect(keen.value).toBe(4)
    expect(rolled(rollCheck(keen, 10), 5).terms).toHaveLength(1)
    expect(inSituation(keen, [1])).toMatchObject({ value: 7, score: 40 })
  })

  test('the GM’s modifier is added', () => {
    expect(inSituation(keen, [], [term('Fog', -2, 'user')]).value).toBe(2)
  })

  test('a term that a rule set aside cannot be ticked', () => {
    const barred = { ...flat(0), terms: [{ ...term('Bonus', 4, 'user'), ignored: 'Enemy weapon' }] }
    expect(inSituation(barred, [0]).value).toBe(0)
  })
})
