import { describe, expect, test } from 'vitest'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { attempt, chanceOfAttempt, oppose } from '@/games/halo/rules/play/attempts'
import { offerUnmet, offersOn, takeOffer } from '@/games/halo/rules/play/fate'
import { reportOf } from '@/games/halo/rules/play/harm'
import { fatePoints, hitPoints } from '@/games/halo/rules/pools'
import { rolled } from '@tests/support/halo'
import { fighter, strike } from '@tests/support/play'

const james = fighter({ strength: 42, endurance: 0 }, { hitPoints: 40 })
const strength = characteristicCheck(james, 'strength')
const tested = (face, target, terms = undefined) =>
  rolled(attempt(james.rules, strength, target, terms), face)
const take = (subject, report, offer, ...faces) => rolled(takeOffer(subject, report, offer), ...faces)
const left = (sheet) => fatePoints({ ...james, sheet }).current

describe('a fate point on a test (I.3.5)', () => {
  test('is offered on a failure, not on a success', () => {
    expect([offersOn(tested(5, 10), james.sheet), offersOn(tested(6, 10), james.sheet)]).toEqual([
      ['boost', 'reroll'],
      [],
    ])
  })

  test('adds 5, once', () => {
    const { sheet, report } = take(james, tested(2, 15), 'boost')
    expect([report.roll.total, report.roll.success, left(sheet)]).toEqual([11, false, 1])
    expect(take({ ...james, sheet }, report, 'boost')).toEqual({ sheet, report })
  })

  test('rerolls the die and keeps the rest', () => {
    const { sheet, report } = take(james, tested(2, 15), 'reroll', 11)
    expect([report.roll.total, report.roll.success, left(sheet)]).toEqual([15, true, 1])
  })

  test('rewrites what the result led to', () => {
    const refused = tested(6, 15, { purpose: 'support', onTie: true })
    const keys = ({ events }) => events.map(({ message }) => message.key)
    expect(keys(refused)).toEqual(['halo.event.support.false'])
    expect(keys(take(james, refused, 'boost').report)).toEqual([
      'halo.event.support.true',
      'halo.event.fate.boost',
    ])
  })

  test.each([
    [35, true],
    [42, null],
    [49, false],
  ])('that brings an opposed test to a tie against a score of %i gives %s', (score, success) => {
    const lost = rolled(oppose(strength, { label: 'Phillip', value: 3, score, terms: [] }), 11, 17)
    expect(take(james, lost, 'boost').report.roll).toMatchObject({ total: 20, target: 20, success })
  })

  test('is warned against when none is left', () => {
    expect(offerUnmet(fighter({}, { state: { fatePointsSpent: 2 } }), 'reroll')).toHaveLength(1)
  })
})

test('a melee attack that must beat the armour class has one face fewer (H12)', () => {
  const chances = [true, false].map((onTie) =>
    chanceOfAttempt(james.rules, strength, 10, { purpose: 'plain', onTie }),
  )
  expect(chances).toEqual([15 / 20, 14 / 20])
})

describe('a fate point on a wound', () => {
  test('cancels that blow alone, whatever came after', () => {
    const first = strike(james, 12, ['ballistic'], { location: 'head' })
    const second = strike(first.after, 3, ['energy'])
    const { sheet, report } = take(second.after, reportOf('Shot', james.sheet, first.outcome), 'cancel')
    expect([
      hitPoints({ ...james, sheet }).current,
      sheet.state.bleeds,
      sheet.state.handicaps,
      left(sheet),
    ]).toEqual([37, 0, [], 1])
    expect(offersOn(report, sheet)).toEqual([])
  })

  test('owes the handicap again if a later blow crosses the same threshold', () => {
    const first = strike(james, 12, ['energy'], { location: 'head' })
    const second = strike(first.after, 11, ['energy'], { location: 'torso' })
    const { sheet } = take(second.after, reportOf('Shot', james.sheet, first.outcome), 'cancel')
    // 29 of 40 is still under 75 %.
    expect(sheet.state.unplacedHandicaps).toEqual([1])
  })

  test('undoes a death (H10)', () => {
    const killed = strike(james, 99, ['energy'], { location: 'torso', stakes: { level: 'legendary' } })
    const { sheet } = take(killed.after, reportOf('Shot', james.sheet, killed.outcome), 'cancel')
    expect([killed.dead, sheet.state.dead, sheet.state.hitPointsLost]).toEqual([true, false, 0])
  })

  test('a burn may stop a bleed, for no point (H20)', () => {
    const bleeding = fighter({ endurance: 0 }, { state: { bleeds: 2 } })
    const burnt = strike(bleeding, 3, ['energy'])
    const { sheet } = take(burnt.after, reportOf('Shot', bleeding.sheet, burnt.outcome, true), 'cauterize')
    expect([burnt.bleeds, sheet.state.bleeds, left(sheet)]).toEqual([2, 1, 2])
  })
})
