import { describe, expect, it } from 'vitest'
import { addCopy } from '@/games/halo/rules/build'
import { vitalState } from '@/games/halo/rules/health'
import { ownCondition } from '@/games/halo/rules/play/conditions'
import { groupOdds, groupTests } from '@/games/halo/rules/play/group-test'
import { passHours } from '@/games/halo/rules/play/time'
import { catalogue, sequentialIds, skill } from '@tests/support/halo'
import { fighter, stakes } from '@tests/support/play'

function after(state, pause = {}, changes = {}) {
  const subject = fighter({}, { state })
  const { sheet, events } = passHours(subject, stakes(changes), {
    hours: 1,
    respite: 'rest',
    dressed: false,
    ...pause,
  })
  return { ...sheet.state, events, vital: vitalState({ ...subject, sheet }) }
}

describe('passing hours', () => {
  it.each([
    ['easeOff', 2, 84],
    ['rest', 2, 70],
    ['sleep', 7, 20],
    ['sleep', 8, 0],
  ])('%s for %i h leaves %i of 90 fatigue, and gives no PV back', (respite, hours, fatigue) => {
    expect(after({ fatigue: 90, hitPointsLost: 7 }, { respite, hours })).toMatchObject({
      fatigue,
      hitPointsLost: 7,
    })
  })

  it('costs 12 PV an hour for each bleed, unless the wounds are dressed first', () => {
    expect(after({ bleeds: 2 }, { hours: 2 })).toMatchObject({
      hitPointsLost: 48,
      bleeds: 2,
      unplacedHandicaps: [1],
    })
    expect(after({ bleeds: 2 }, { hours: 2, dressed: true })).toMatchObject({ hitPointsLost: 0, bleeds: 0 })
  })

  it.each([
    [true, 'normal', 'outOfAction', 0],
    [true, 'heroic', 'dead', 20],
    [false, 'easy', 'dead', 20],
  ])('bleeding out (hero: %s, %s) leaves one %s, with %i fatigue', (hero, level, vital, fatigue) => {
    expect(after({ bleeds: 3, fatigue: 20 }, { hours: 3 }, { hero, level })).toMatchObject({ vital, fatigue })
  })

  it('recharges the shield but gives no fate point back', () => {
    expect(after({ shieldPointsLost: 9, fatePointsSpent: 1 })).toMatchObject({
      shieldPointsLost: 0,
      fatePointsSpent: 1,
    })
  })

  it('ends the conditions counted in rounds, and no other', () => {
    const newId = sequentialIds()
    const subject = fighter()
    for (const [name, rounds] of [
      ['Shaken', 3],
      ['Fever', 0],
    ])
      subject.sheet = addCopy(subject.sheet, ownCondition(name, -2, rounds, newId), newId)
    const { sheet } = passHours(subject, stakes(), { hours: 1, respite: 'rest', dressed: false })
    expect(sheet.state.conditions.map(({ entry }) => entry.name)).toEqual(['Fever'])
  })

  it('has nothing to say of someone who is fit', () => {
    expect(after({}).events).toEqual([])
  })
})

describe('one test for all', () => {
  it('offers a skill that one member alone has, which bars the others if it is advanced', () => {
    const expert = fighter({ intelligence: 40 })
    const entry = skill('intelligence', { id: 'glyphs', advanced: true })
    expert.sheet = {
      ...expert.sheet,
      build: { ...expert.sheet.build, skills: [{ uid: 'a', entry, level: 2, edited: [] }] },
    }
    const novice = fighter({ intelligence: 30 })
    const test = groupTests([expert.sheet, novice.sheet], catalogue).find(({ id }) => id === 'skill:glyphs')
    const checks = [expert, novice].map((member) => test.checkFor(member))
    expect(checks.map(({ value, unmet }) => [value, unmet.length])).toEqual([
      [6, 0],
      [1, 1],
    ])
  })

  it('combines independent chances', () => {
    expect(groupOdds([0.5, 0.75])).toEqual({ any: 0.875, all: 0.375 })
    expect(groupOdds([])).toEqual({ any: 0, all: 0 })
  })
})
