import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { termSchema } from '@/core/explain/explained'
import { replay, run, seededDice } from '@/core/dice/step'
import { armorClass, soak } from '@/games/halo/rules/armor'
import { attackCheck, unarmedCheck, unarmedDamage, weaponDamage } from '@/games/halo/rules/attacks'
import {
  addAdjustment,
  addItem,
  addTalent,
  changeItem,
  removeCopy,
  setIdentity,
  setScore,
  setSkillLevel,
} from '@/games/halo/rules/build'
import { score } from '@/games/halo/rules/characteristics'
import { characteristicCheck, commandCheck, initiativeCheck, skillCheck } from '@/games/halo/rules/checks'
import { copiesOf, editField } from '@/games/halo/rules/copies'
import { ITEM_KINDS } from '@/games/halo/rules/entries'
import { climb, FATIGUE_STAGES, fatigueLimit, recover, RESPITES, tire } from '@/games/halo/rules/fatigue'
import {
  bleed,
  heal,
  placeHandicap,
  setFatePoints,
  setHitPoints,
  setShieldPoints,
  thresholds,
} from '@/games/halo/rules/health'
import { itemsOfKind } from '@/games/halo/rules/items'
import { carriedWeight, loadLimit } from '@/games/halo/rules/load'
import { distance } from '@/games/halo/rules/movement'
import { fatePoints, hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { sheetSchema } from '@/games/halo/rules/sheet'
import { statBlock } from '@/games/halo/rules/stat-block'
import { TOPICS } from '@/games/halo/rules/topics'
import { ARMOR_CLASSES, CHARACTERISTICS, LOAD_LIMITS, SPEEDS } from '@/games/halo/rules/vocabulary'
import { arbitraryCopy, arbitrarySubject, rolled, sequentialIds } from '@tests/support/halo'

const POOLS = [hitPoints, shieldPoints, fatePoints]

function everyFigure(subject) {
  const { sheet } = subject
  return [
    ...CHARACTERISTICS.flatMap((key) => [score(sheet, key), characteristicCheck(subject, key)]),
    ...sheet.build.skills.map((skill) => skillCheck(subject, skill)),
    ...itemsOfKind(sheet, 'weapon').flatMap((it) => [attackCheck(subject, it), weaponDamage(sheet, it)]),
    ...[initiativeCheck, commandCheck, unarmedCheck].map((check) => check(subject)),
    ...[unarmedDamage, soak, carriedWeight].map((figure) => figure(sheet)),
    ...ARMOR_CLASSES.map((kind) => armorClass(sheet, kind)),
    ...POOLS.map((pool) => pool(subject).max),
    ...thresholds(subject).map(({ at }) => at),
    ...FATIGUE_STAGES.map((stage) => fatigueLimit(subject, stage)),
    ...SPEEDS.map((speed) => distance(subject, speed)),
    ...LOAD_LIMITS.map((limit) => loadLimit(subject, limit)),
  ]
}

const always = (check, ...more) => fc.assert(fc.property(arbitrarySubject, ...more, check))

/** An adjustment changes one figure alone, so it can break any order between figures. */
const unadjusted = ({ sheet, rules }) => ({
  rules,
  sheet: { ...sheet, build: { ...sheet.build, adjustments: [] } },
})

const ascending = (values) => values.toSorted((a, b) => a - b)

describe('on any sheet', () => {
  test('every figure is the sum of the terms that count, fit to be logged', () => {
    always((subject) => {
      for (const { value, terms, topic } of everyFigure(subject)) {
        const counted = terms.filter(({ ignored }) => ignored === undefined)
        expect(value).toBeCloseTo(
          counted.reduce((sum, { amount }) => sum + amount, 0),
          3,
        )
        expect(terms.filter((term) => !termSchema.safeParse(term).success)).toEqual([])
        expect(topic in TOPICS).toBe(true)
      }
    })
  })

  test('touch and unaware armour class never exceed the normal one', () => {
    always((subject) => {
      const [normal, ...others] = ARMOR_CLASSES.map(
        (kind) => armorClass(unadjusted(subject).sheet, kind).value,
      )
      expect(Math.max(...others)).toBeLessThanOrEqual(normal)
      expect(Math.min(...others)).toBeGreaterThanOrEqual(0)
    })
  })

  test('pools stay between 0 and their maximum', () => {
    always((subject) => {
      for (const { current, max } of POOLS.map((pool) => pool(subject))) {
        expect(current).toBeGreaterThanOrEqual(0)
        expect(current).toBeLessThanOrEqual(max.value)
      }
    })
  })

  test('thresholds are ordered, and crossed strictly below their share', () => {
    always((adjusted) => {
      const subject = unadjusted(adjusted)
      const { current, max } = hitPoints(subject)
      const limits = thresholds(subject).map(({ at }) => at.value)
      expect(limits.toReversed()).toEqual(ascending(limits))
      expect(thresholds(subject).map(({ crossed }) => crossed)).toEqual([
        ...[3, 2, 1].map((quarters) => current * 4 < max.value * quarters),
        current === 0,
      ])
    })
  })

  test('weakened comes no later than exhausted; carrying, lifting and pushing are in order', () => {
    always((adjusted) => {
      const subject = unadjusted(adjusted)
      const fatigue = FATIGUE_STAGES.map((stage) => fatigueLimit(subject, stage).value)
      const load = LOAD_LIMITS.map((limit) => loadLimit(subject, limit).value)
      expect([fatigue, load]).toEqual([ascending(fatigue), ascending(load)])
    })
  })

  test('a figure of the house or the user never shows as the book’s', () => {
    always((subject) => {
      const { sheet } = subject
      const unprinted = copiesOf(sheet)
        .map(([, { entry }]) => entry)
        .filter((entry) => !JSON.stringify(entry).includes('"book:'))
      const fromEntries = everyFigure(subject)
        .flatMap(({ terms }) => terms)
        .filter(({ label }) => typeof label === 'object' && unprinted.some(({ name }) => name === label))
      const formulas = [
        ...SPEEDS.map((speed) => distance(subject, speed)),
        ...LOAD_LIMITS.map((limit) => loadLimit(subject, limit)),
        hitPoints(subject).max,
        fatePoints(subject).max,
      ].map(({ terms }) => terms[0])
      expect([...fromEntries, ...formulas].filter(({ source }) => source.startsWith('book'))).toEqual([])
    })
  })

  test('placing a handicap replays identically from the face rolled', () => {
    always(({ sheet }, seed) => {
      const start = () => placeHandicap(sheet, 2, null, sequentialIds())
      expect(replay(start(), [seededDice(seed)(20)])).toEqual({
        done: true,
        result: run(start(), seededDice(seed)),
      })
    }, fc.integer())
  })
})

const amount = fc.integer({ min: -20, max: 120 })
const duration = fc.nat(48).map((quarters) => quarters / 4)
const oneOf = (values) => fc.constantFrom(...values)
const pick = (list, index) => list[index % list.length]

/** Each edit, after the arbitraries for its arguments. */
const EDITS = {
  setScore: [oneOf(CHARACTERISTICS), fc.nat(100), ({ sheet }, key, value) => setScore(sheet, key, value)],
  setIdentity: [arbitraryCopy('species'), ({ sheet }, copy) => setIdentity(sheet, 'species', copy)],
  setSkillLevel: [
    arbitraryCopy('skill'),
    fc.nat(4),
    ({ sheet }, copy, level) => setSkillLevel(sheet, copy, level, sequentialIds()),
  ],
  addTalent: [arbitraryCopy('talent'), ({ sheet }, copy) => addTalent(sheet, copy, 'new')],
  addItem: [
    fc.oneof(...ITEM_KINDS.map(arbitraryCopy)),
    fc.nat(9999),
    ({ sheet }, copy, quantity) => addItem(sheet, copy, 'new', { quantity }),
  ],
  changeItem: [fc.nat(3), ({ sheet }, index) => changeItem(sheet, `item-${index}`, { place: 'stowed' })],
  editField: [
    fc.nat(),
    ({ sheet }, index) => editField(sheet, pick(copiesOf(sheet), index)?.[0], 'name', 'Renamed'),
  ],
  removeCopy: [
    fc.nat(),
    ({ sheet }, index) => removeCopy(sheet, pick(copiesOf(sheet), index)?.[0] ?? 'none'),
  ],
  addAdjustment: [
    amount,
    ({ sheet }, value) => addAdjustment(sheet, { uid: 'new', figure: 'soak', name: '', amount: value }),
  ],
  setHitPoints: [amount, setHitPoints],
  setShieldPoints: [amount, setShieldPoints],
  setFatePoints: [amount, setFatePoints],
  placeHandicap: [
    fc.nat(19),
    ({ sheet }, face) => rolled(placeHandicap(sheet, 3, null, sequentialIds()), face + 1).sheet,
  ],
  bleed: [duration, (subject, periods) => bleed(subject, periods).sheet],
  heal: [fc.nat(99), fc.nat(3), (subject, points, bleeds) => heal(subject, points, bleeds).sheet],
  tire: [amount, (subject, points) => tire(subject, points).sheet],
  climb: [duration, (subject, metres) => climb(subject, metres).sheet],
  recover: [oneOf(RESPITES), duration, (subject, respite, hours) => recover(subject, respite, hours).sheet],
}

test.each(Object.entries(EDITS))('%s gives a valid sheet and leaves its input alone', (_, definition) => {
  const edit = definition.at(-1)
  fc.assert(
    fc.property(arbitrarySubject, ...definition.slice(0, -1), (...inputs) => {
      const before = JSON.stringify(inputs)
      expect(sheetSchema.safeParse(edit(...inputs)).error).toBeUndefined()
      expect(JSON.stringify(inputs)).toBe(before)
    }),
    { numRuns: 30 },
  )
})

test('deriving figures changes nothing', () => {
  always((subject) => {
    const before = JSON.stringify(subject)
    everyFigure(subject)
    statBlock(subject)
    expect(JSON.stringify(subject)).toBe(before)
  })
})
