import { describe, expect, test } from 'vitest'
import {
  bleed,
  heal,
  healedHandicaps,
  LOCATION_FACES,
  placeHandicap,
  removeHandicap,
  rollLocation,
  setHitPoints,
  thresholds,
  vitalState,
  waiveHandicap,
} from '@/games/halo/rules/health'
import { hitPoints } from '@/games/halo/rules/pools'
import { custom, rolled, sequentialIds, subjectOf } from '@tests/support/halo'

/** A character of 40 PV at most, whose thresholds fall on whole numbers. */
const at = (current, state = {}, handicaps = []) =>
  subjectOf(
    {},
    {
      species: custom('species', { hitPoints: 40 }),
      handicaps,
      state: { hitPointsLost: 40 - current, ...state },
    },
  )
const moved = (subject, ...values) =>
  values.reduce((next, value) => ({ ...next, sheet: setHitPoints(next, value) }), subject)
const owed = ({ sheet }) => sheet.state.unplacedHandicaps
const left = ({ sheet }) => hitPoints({ ...at(40), sheet }).current

describe('thresholds (I.3.2, H7)', () => {
  test('two light handicaps, a heavy one, then down', () => {
    expect(thresholds(at(40)).map(({ percent, effect }) => [percent, effect])).toEqual([
      [75, 'light'],
      [50, 'light'],
      [25, 'heavy'],
      [0, 'down'],
    ])
  })

  test.each([
    [40, [29, 19, 9, 0]],
    [30, [22, 14, 7, 0]],
    [25, [18, 12, 6, 0]],
    [1, [0, 0, 0, 0]],
  ])('%i PV cross them at %j', (max, expected) => {
    const subject = subjectOf({}, { species: custom('species', { hitPoints: max }) })
    expect(thresholds(subject).map((threshold) => threshold.at.value)).toEqual(expected)
  })

  test.each([
    [30, []],
    [29, [1]],
    [20, [1]],
    [19, [1, 2]],
    [10, [1, 2]],
    [9, [1, 2, 3]],
    [0, [1, 2, 3]],
  ])('one blow from 40 to %i owes handicaps %j', (value, expected) => {
    expect(owed(moved(at(40), value))).toEqual(expected)
  })

  test('healing cancels a handicap that was not placed yet', () => {
    expect(owed(moved(at(40), 9, 20))).toEqual([1])
  })

  test('a waived handicap is owed again only if its threshold is crossed again', () => {
    const waived = { ...at(29), sheet: waiveHandicap(moved(at(40), 29).sheet, 1) }
    expect(owed(moved(waived, 25))).toEqual([])
    expect(owed(moved(waived, 30, 25))).toEqual([1])
  })

  test('crossing again gives nothing while the first handicap remains', () => {
    const scarred = at(35, {}, [['head', 'light', 1]])
    const cured = { ...scarred, sheet: removeHandicap(scarred.sheet, scarred.sheet.state.handicaps[0].uid) }
    expect(owed(moved(scarred, 25))).toEqual([])
    expect(owed(moved(cured, 25))).toEqual([1])
  })

  test('healing over a threshold offers its handicap, and no other (H8)', () => {
    const subject = moved(
      at(15, {}, [
        ['head', 'light', 1],
        ['torso', 'light', 2],
        ['leftLeg', 'light'],
      ]),
      20,
    )
    expect(healedHandicaps(subject)).toMatchObject([{ part: 'torso' }])
    expect(subject.sheet.state.handicaps).toHaveLength(3)
  })

  test('a character is down at 0, and no longer dead once given PV', () => {
    const dead = at(0, { dead: true })
    expect([at(1), at(0), dead, moved(dead, 5), moved(dead, 5, 0)].map(vitalState)).toEqual([
      'standing',
      'outOfAction',
      'dead',
      'standing',
      'outOfAction',
    ])
  })
})

describe('locations (I.3.2)', () => {
  test.each([
    ['head', 1, 2],
    ['leftArm', 3, 5],
    ['rightArm', 6, 9],
    ['torso', 10, 14],
    ['leftLeg', 15, 17],
    ['rightLeg', 18, 20],
  ])('%s is %i to %i', (part, first, last) => {
    expect(LOCATION_FACES[part]).toEqual([first, last])
    for (let face = first; face <= last; face++) expect(rolled(rollLocation(), face).part).toBe(part)
  })

  test('a handicap is placed by a die', () => {
    const outcome = rolled(placeHandicap(moved(at(40), 9).sheet, 3, null, sequentialIds()), 12)
    expect(outcome.sheet.state.handicaps).toEqual([
      { uid: 'id-1', part: 'torso', severity: 'heavy', threshold: 3 },
    ])
    expect(owed(outcome)).toEqual([1, 2])
    expect(outcome.events).toHaveLength(2)
  })

  test.each([1, 2])('an aimed handicap from threshold %i is light and needs no die', (threshold) => {
    const { sheet } = rolled(placeHandicap(at(15).sheet, threshold, 'head', sequentialIds()))
    expect(sheet.state.handicaps).toMatchObject([{ part: 'head', severity: 'light' }])
  })
})

describe('bleeding (I.3.2)', () => {
  test.each([
    [0, 1, 1, 40],
    [1, 1, 1, 39],
    [3, 1, 1, 37],
    [2, 6, 1, 28],
    [2, 1, 3, 34],
    [3, 99, 1, 0],
    [1, 2.4, 1, 38],
  ])('%i bleeds for %d periods at %i PV leave %i', (bleeds, periods, each, expected) => {
    expect(left(bleed(at(40, { bleeds }), periods, each))).toBe(expected)
  })

  test('it crosses thresholds as a wound does', () => {
    expect(owed(bleed(at(30, { bleeds: 1 })))).toEqual([1])
  })

  test('with no PV left there is nothing to report', () => {
    expect(bleed(at(0, { bleeds: 2 })).events).toEqual([])
  })
})

describe('healing', () => {
  test('stops at the maximum and reports what was gained', () => {
    const outcome = heal(at(35), 10)
    expect(left(outcome)).toBe(40)
    expect(outcome.events[0].message.params).toEqual({ gained: 5, left: 40 })
  })

  test('starts from 0, however much was lost', () => {
    expect(left(heal(at(-20), 5))).toBe(5)
  })

  test.each([
    [0, 2],
    [1, 1],
    [3, 0],
  ])('stopping %i of 2 bleeds leaves %i', (stopped, expected) => {
    expect(heal(at(20, { bleeds: 2 }), 5, stopped).sheet.state.bleeds).toBe(expected)
  })
})
