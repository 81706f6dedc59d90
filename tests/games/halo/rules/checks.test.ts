import { describe, expect, test } from 'vitest'
import { characteristicCheck, commandCheck, initiativeCheck, skillCheck } from '@/games/halo/rules/checks'
import { rollCheck } from '@/games/halo/rules/rolls'
import { armor, custom, rolled, skill, sourcedAmounts, starter, subjectOf, talent } from '@tests/support/halo'

describe('skills', () => {
  const climbing = (level, details = {}) =>
    skillCheck(subjectOf({ strength: 42 }, details), { entry: starter('climbing'), level })

  test('example of I.2.5: Escalade 2 with Force 42 rolling 8 makes 14', () => {
    expect(rolled(rollCheck(climbing(2), 10), 8)).toMatchObject({ total: 14, success: true })
  })

  test.each([
    [0, 2],
    [1, 5],
    [2, 6],
    [3, 7],
    [4, 8],
  ])('level %i of a basic skill, on a bonus of 4, is %i', (level, value) => {
    expect(climbing(level)).toMatchObject({ value, unmet: [] })
  })

  test('example of I.2.3: a harness gives +5 to climb, and to nothing else', () => {
    const items = [starter('safety-harness')]
    expect(sourcedAmounts(climbing(2, { items }))).toEqual([
      [4, 'book:I.2.1'],
      [2, 'book:I.2.5'],
      [5, 'book:I.2.3'],
    ])
    expect(
      skillCheck(subjectOf({ perception: 50 }, { items }), { entry: starter('search'), level: 1 }).value,
    ).toBe(6)
  })

  test('example of I.2.6: no score makes up for lacking an advanced skill', () => {
    const genius = subjectOf({ intelligence: 100 })
    const entry = skill('intelligence', { advanced: true })
    expect(skillCheck(genius, { entry, level: 0 }).unmet).toEqual([{ key: 'halo.obstacle.untrained' }])
    expect(skillCheck(genius, { entry, level: 1 })).toMatchObject({ value: 11, unmet: [] })
  })

  test.each([
    [false, 'book:I.2.6'],
    [true, 'house'],
  ])('untrained, with advanced %s, the −2 is %s', (advanced, source) => {
    const check = skillCheck(subjectOf(), { entry: skill('intelligence', { advanced }), level: 0 })
    expect(sourcedAmounts(check)[1]).toEqual([-2, source])
  })

  test.each([
    [['light'], [[2, 'house']]],
    [[], []],
    [['medium'], []],
    [['light', 'heavy'], []],
  ])('stealth in %j armour gains %j', (worn, gained) => {
    const subject = subjectOf({}, { items: worn.map((category) => armor(category, 2)) })
    expect(sourcedAmounts(skillCheck(subject, { entry: starter('stealth'), level: 1 })).slice(2)).toEqual(
      gained,
    )
    expect(skillCheck(subject, { entry: skill('agility'), level: 1 }).value).toBe(4)
  })
})

test('initiative is the Agility bonus and its own modifiers (I.4.2)', () => {
  const subject = subjectOf({ agility: 56 }, { talents: [talent({ target: 'initiative', amount: 2 })] })
  expect(initiativeCheck(subject)).toMatchObject({ value: 7, score: 56 })
  expect(characteristicCheck(subject, 'agility').value).toBe(5)
})

test('command is the Charisma bonus and the rank’s (I.6.3)', () => {
  expect(commandCheck(subjectOf({ charisma: 45 })).value).toBe(4)
  expect(commandCheck(subjectOf({ charisma: 45 }, { rank: custom('rank', { commandBonus: 3 }) })).value).toBe(
    7,
  )
})

test('an effect on one characteristic’s tests reaches all that use it', () => {
  const subject = subjectOf({}, { talents: [talent({ target: 'test', of: 'agility', amount: 1 })] })
  expect(initiativeCheck(subject).value).toBe(4)
  expect(skillCheck(subject, { entry: skill('agility'), level: 1 }).value).toBe(5)
  expect(commandCheck(subject).value).toBe(3)
})

test.each([{ state: { hitPointsLost: 30 } }, { conditions: [starter('unconscious')] }])(
  'being down or unconscious stands in the way of a test (%#)',
  (details) => {
    expect(characteristicCheck(subjectOf({}, details), 'willpower').unmet).toHaveLength(1)
  },
)
