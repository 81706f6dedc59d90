import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { run, seededDice } from '@/core/dice/step'
import { armorClass } from '@/games/halo/rules/armor'
import { vitalState } from '@/games/halo/rules/health'
import { blowOf, COVERS, DELIVERIES } from '@/games/halo/rules/play/blow'
import { takeDamage } from '@/games/halo/rules/play/damage'
import { harmBetween, undoHarm } from '@/games/halo/rules/play/harm'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { sheetSchema } from '@/games/halo/rules/sheet'
import { DAMAGE_TYPES } from '@/games/halo/rules/vocabulary'
import { arbitrarySubject, armor, custom, starter } from '@tests/support/halo'
import { fighter, stakes, strike } from '@tests/support/play'

const unggoy = (details = {}) =>
  fighter({ endurance: 32 }, { items: [starter('unggoy-combat-armor')], ...details })
const lekgolo = fighter({ endurance: 65 }, { items: [starter('hunter-armor')] })
const bare = (details = {}) => fighter({ endurance: 0 }, details)

describe('the examples of I.4.5', () => {
  test('an MA5B on an unggoy: 15 − 6 − 3 = 6', () => expect(strike(unggoy(), 15, ['ballistic']).lost).toBe(6))
  test('on a lekgolo: 15 − 10 − 6 gives 0', () => expect(strike(lekgolo, 15, ['ballistic']).lost).toBe(0))
  test('in its bare back: 15 − 6 = 9', () =>
    expect(strike(lekgolo, 15, ['ballistic'], { exposed: true }).lost).toBe(9))
})

describe('damage types', () => {
  test.each([
    ['piercing slips past medium armour', unggoy(), ['piercing'], 17],
    ['but not past heavy armour', lekgolo, ['piercing'], 4],
    ['fire slips past medium armour', unggoy(), ['incendiary'], 17],
    ['and does nothing to heavy armour (H17)', lekgolo, ['incendiary'], 0],
    ['unless it comes with a blast', lekgolo, ['incendiary', 'explosive'], 4],
    ['ballistic is halved on the armoured', bare({ traits: ['armored'] }), ['ballistic'], 10],
    ['slashing and fire do nothing to them', bare({ traits: ['armored'] }), ['slashing', 'incendiary'], 0],
    ['the best type counts (H16)', bare({ traits: ['armored'] }), ['ballistic', 'piercing'], 20],
    ['explosive lifts it all', bare({ traits: ['armored'] }), ['slashing', 'explosive'], 20],
  ])('of 20 damage, %s', (_, target, types, lost) => {
    expect(strike(target, 20, types).lost).toBe(lost)
  })

  test('a half rounds down, before soak (H15)', () => {
    expect(strike(fighter({ endurance: 30 }, { traits: ['armored'] }), 15, ['ballistic']).lost).toBe(7 - 3)
  })

  test('energy doubles against a machine, which does not bleed', () => {
    expect(strike(bare({ traits: ['mechanical'] }), 9, ['energy', 'ballistic'])).toMatchObject({
      lost: 18,
      bleeds: 0,
    })
  })

  test('melee is soaked only as an option (H13), and a fall never', () => {
    const soaking = unggoy({ options: { soakMelee: true } })
    expect(strike(unggoy(), 12, ['slashing'], { delivery: 'melee' }).lost).toBe(12)
    expect(strike(soaking, 12, ['slashing'], { delivery: 'melee' }).lost).toBe(3)
    expect(strike(soaking, 12, ['slashing'], { delivery: 'hazard' }).lost).toBe(12)
  })

  test.each([
    ['ballistic', 4, 0],
    ['ballistic', 5, 1],
    ['slashing', 9, 0],
    ['slashing', 10, 1],
    ['energy', 20, 0],
  ])('%s for %i PV opens %i bleed', (type, amount, bleeds) => {
    expect(strike(bare(), amount, [type]).bleeds).toBe(bleeds)
  })

  test('there is no fourth bleed', () =>
    expect(strike(bare({ state: { bleeds: 3 } }), 9, ['ballistic']).bleeds).toBe(3))

  test('fire that wounds sets alight', () =>
    expect(strike(bare(), 3, ['incendiary']).statuses).toEqual(['burning']))
})

describe('an energy shield (I.3.3, H9)', () => {
  // Armour class 6 + 4 = 10, 4 by touch; soak 6 + 3.
  const elite = (details = {}) =>
    fighter(
      { dexterity: 40 },
      { items: [armor('medium', 6), custom('energyShield', { shieldPoints: 21 })], ...details },
    )

  test.each([
    ['takes a shot whole', ['ballistic'], 'shot', 11, 0],
    ['takes piercing like anything else', ['piercing'], 'shot', 11, 0],
    ['takes energy and fire doubled, once', ['energy', 'incendiary'], 'shot', 1, 0],
    ['stops an energy blade', ['energy'], 'melee', 1, 0],
    ['lets a steel one through', ['slashing'], 'melee', 21, 10],
  ])('%s', (_, types, delivery, shield, lost) => {
    expect(strike(elite(), 10, types, { delivery })).toMatchObject({ shield, lost })
  })

  test('asks for no second test when it is emptied exactly', () => {
    expect(strike(elite(), 21, ['ballistic'])).toMatchObject({ shield: 0, lost: 0 })
  })

  test('once broken, lets the rest through on a test that reaches the normal armour class', () => {
    const shot = (face, details = {}) =>
      strike(elite(), 35, ['ballistic'], { attackBonus: 4, faces: [face], ...details }).lost
    expect([shot(5), shot(6)]).toEqual([0, 35 - 21 - 9])
    expect([shot(8, { cover: 3 }), shot(2, { aware: false })]).toEqual([0, 5])
  })

  test('halves what is left of a doubled blow, rounded down', () => {
    // 30 × 2 − 21 = 39, so 19, less 9.
    expect(strike(elite(), 30, ['energy'], { faces: [20] }).lost).toBe(10)
  })

  test('keeps a touch attack one for the second test only as an option', () => {
    const shot = (options) => strike(elite({ options }), 35, ['piercing'], { faces: [4] }).lost
    expect([shot({}), shot({ secondTestStaysTouch: true })]).toEqual([0, 35 - 21 - 3])
  })
})

describe('armour reduction (H6)', () => {
  const m9 = { armorReduction: { amount: 1, chance: 10 } }
  const armorAfter = (target, details) =>
    armorClass(strike(target, 1, ['explosive'], { ...m9, ...details }).after.sheet, 'unaware').value

  test('the example: an M9 against cover 3, roll 8, takes armour 6 to 5', () => {
    expect(armorAfter(unggoy(), { cover: 3, faces: [8] })).toBe(5)
  })
  test('a roll equal to the chance does not', () => expect(armorAfter(unggoy(), { faces: [10] })).toBe(6))
  test('no die is rolled in cover 5, behind a shield, or without a wound under the option', () => {
    const shielded = fighter({}, { items: [armor('medium', 6), custom('energyShield', { shieldPoints: 5 })] })
    const strict = unggoy({ options: { armorWearsOnWoundOnly: true } })
    expect([armorAfter(unggoy(), { cover: 5 }), armorAfter(shielded, {}), armorAfter(strict, {})]).toEqual([
      6, 6, 6,
    ])
  })
  test('it comes off the outer layer, after the damage', () => {
    const layered = fighter(
      { endurance: 0 },
      { items: [armor('medium', 6), armor('light', 2, { underlayer: true })] },
    )
    const { lost, items } = strike(layered, 10, ['explosive'], { ...m9, faces: [1] })
    expect([lost, Object.keys(items)]).toEqual([2, ['medium-armor']])
  })
})

describe('thresholds and falling', () => {
  const marine = bare({ hitPoints: 40 })

  test('one blow across three thresholds gives three handicaps where one die says (H7)', () => {
    const { handicaps, unplacedHandicaps } = strike(marine, 31, ['energy'], { faces: [15] })
    expect(handicaps.map(({ part, severity }) => `${severity} ${part}`)).toEqual([
      'light leftLeg',
      'light leftLeg',
      'heavy leftLeg',
    ])
    expect(unplacedHandicaps).toEqual([])
  })

  test.each([
    [true, 'easy', 'outOfAction'],
    [true, 'normal', 'outOfAction'],
    [true, 'heroic', 'dead'],
    [true, 'legendary', 'dead'],
    [false, 'easy', 'dead'],
  ])('hero: %s, on %s, is %s at 0 PV (H10)', (hero, level, state) => {
    expect(
      vitalState(strike(marine, 40, ['energy'], { location: 'torso', stakes: { hero, level } }).after),
    ).toBe(state)
  })

  test.each([
    ['torso', 30, 'outOfAction'],
    ['head', 9, 'outOfAction'],
    ['head', 10, 'dead'],
  ])('a blunt blow aimed at the %s for %i leaves an NPC %s (H19)', (location, amount, state) => {
    const { after } = strike(bare({ hitPoints: 8 }), amount, ['blunt'], {
      location,
      aimed: true,
      stakes: { hero: false },
    })
    expect(vitalState(after)).toBe(state)
  })

  test('a blunt blow whose location is rolled was not aimed at the head (I.4.5)', () => {
    const details = { aimed: true, faces: [1], stakes: { hero: false } }
    expect(vitalState(strike(bare({ hitPoints: 8 }), 10, ['blunt'], details).after)).toBe('outOfAction')
  })

  test('5 blunt PV at the head knock out on a failed Endurance test against 10', () => {
    const punch = (amount, faces) =>
      strike(fighter({ endurance: 40 }), amount, ['blunt'], { delivery: 'melee', location: 'head', faces })
        .statuses
    expect([punch(4, []), punch(5, [6]), punch(5, [5])]).toEqual([[], [], ['unconscious']])
  })
})

test('any blow leaves a valid sheet, never heals, and can be cancelled', () => {
  const blows = fc
    .tuple(
      fc.nat(80),
      fc.subarray([...DAMAGE_TYPES], { minLength: 1 }),
      fc.constantFrom(...DELIVERIES),
      fc.constantFrom(...COVERS),
    )
    .map(([amount, types, delivery, cover]) =>
      blowOf(amount, types, { delivery, cover, armorReduction: { amount: 2, chance: 15 } }),
    )
  fc.assert(
    fc.property(arbitrarySubject, blows, fc.integer(), (subject, blow, seed) => {
      const { sheet } = run(takeDamage(subject, blow, stakes({ level: 'heroic' })), seededDice(seed))
      sheetSchema.parse(sheet)
      expect(sheet.state.hitPointsLost).toBeGreaterThanOrEqual(
        Math.min(subject.sheet.state.hitPointsLost, hitPoints(subject).max.value),
      )
      const figures = (of) => [
        hitPoints(of).current,
        shieldPoints(of).current,
        armorClass(of.sheet).value,
        of.sheet.state.bleeds,
        of.sheet.state.handicaps,
      ]
      const restored = undoHarm({ ...subject, sheet }, harmBetween(subject.sheet, sheet))
      expect(figures({ ...subject, sheet: restored })).toEqual(figures(subject))
    }),
  )
})

test('a blast lets fire catch on the Blindé (H16)', () => {
  expect(strike(bare({ traits: ['armored'] }), 3, ['incendiary', 'explosive']).statuses).toEqual(['burning'])
})
