import { describe, expect, test } from 'vitest'
import { attackCheck } from '@/games/halo/rules/attacks'
import { characteristicCheck, commandCheck, initiativeCheck, skillCheck } from '@/games/halo/rules/checks'
import { climb, fatigueLimit, fatigueStage, recover, tire } from '@/games/halo/rules/fatigue'
import { item, skill, sourcedAmounts, starter, subjectOf, weapon } from '@tests/support/halo'

const james = (fatigue, details = {}) => subjectOf({ endurance: 40 }, { state: { fatigue }, ...details })
const points = ({ sheet }) => sheet.state.fatigue

describe('the table of I.3.6, and its next row (H1)', () => {
  test.each([
    [0, 5, 10],
    [1, 10, 20],
    [2, 15, 30],
    [3, 20, 40],
    [4, 25, 50],
    [5, 30, 60],
    [6, 35, 70],
    [7, 40, 80],
    [8, 45, 90],
    [9, 50, 100],
    [10, 55, 110],
  ])('bonus %i: weakened at %i, exhausted at %i', (bonus, weakened, exhausted) => {
    const stageAt = (fatigue) => fatigueStage(subjectOf({ endurance: bonus * 10 }, { state: { fatigue } }))
    expect([weakened - 1, weakened, exhausted - 1, exhausted].map(stageAt)).toEqual([
      'fresh',
      'weakened',
      'weakened',
      'exhausted',
    ])
  })
})

test.each([
  [24, 0],
  [25, -2],
  [50, -6],
])('%i fatigue puts %i on every kind of test (H11)', (fatigue, penalty) => {
  const subject = james(fatigue)
  const checks = [
    characteristicCheck(subject, 'charisma'),
    initiativeCheck(subject),
    commandCheck(subject),
    attackCheck(subject, item(weapon('rifle'))),
  ]
  for (const check of checks) expect(check).toMatchObject({ value: 3 + penalty, score: 30 })
  expect(skillCheck(subject, { entry: skill('agility'), level: 1 }).value).toBe(4 + penalty)
})

describe('example: Endurance 40 with 27 fatigue', () => {
  test('is weakened, and an hour of rest takes off the rule’s 10 (H11)', () => {
    expect(fatigueStage(james(27))).toBe('weakened')
    const outcome = recover(james(27), 'rest', 1)
    expect(points(outcome)).toBe(17)
    expect(outcome.events[1].message.key).toBe('halo.event.stage.fresh')
  })

  test('gives the example’s own −10 and 12 once a campaign sets its figures', () => {
    const subject = james(27, { tables: { 'fatigue.weakenedPenalty': -10, 'fatigue.rest': 15 } })
    expect(sourcedAmounts(characteristicCheck(subject, 'charisma'))[1]).toEqual([-10, 'user'])
    expect(points(recover(subject, 'rest', 1))).toBe(12)
  })
})

describe('climbing', () => {
  test('example: 20 m cost 10, or 4 with a harness', () => {
    expect(points(climb(james(0), 20))).toBe(10)
    expect(points(climb(james(0, { items: [starter('safety-harness')] }), 20))).toBe(4)
  })

  test('a stowed harness is no help', () => {
    expect(
      points(climb(james(0, { items: [item(starter('safety-harness'), { place: 'stowed' })] }), 20)),
    ).toBe(10)
  })

  test.each([
    [0, 0],
    [1, 5],
    [10, 5],
    [10.5, 10],
  ])('%d m cost %i', (metres, expected) => {
    expect(points(climb(james(0), metres))).toBe(expected)
  })
})

test.each([
  ['easeOff', 2, 94],
  ['rest', 3, 70],
  ['rest', 8, 20],
  ['rest', 12, 0],
  ['sleep', 7, 30],
  ['sleep', 8, 0],
  ['easeOff', 1.5, 97],
  ['rest', 0.5, 100],
])('%s for %d h takes 100 fatigue to %i', (respite, hours, expected) => {
  expect(points(recover(james(100), respite, hours))).toBe(expected)
})

test('an effort reports the stage only when it changes', () => {
  expect(tire(james(20), 4).events).toHaveLength(1)
  expect(tire(james(20), 30).events[1].message.key).toBe('halo.event.stage.exhausted')
})

test('a limit is the book’s until the campaign changes its step', () => {
  expect(sourcedAmounts(fatigueLimit(james(0), 'weakened'))).toEqual([[25, 'book:I.3.6']])
  expect(
    sourcedAmounts(fatigueLimit(james(0, { tables: { 'fatigue.weakenedStep': 6 } }), 'weakened')),
  ).toEqual([[30, 'user']])
})
