import { describe, expect, test } from 'vitest'
import {
  armsNeeded,
  attackCheck,
  unarmedCheck,
  unarmedDamage,
  weaponDamage,
} from '@/games/halo/rules/attacks'
import { inSituation } from '@/games/halo/rules/rolls'
import { custom, item, skill, sourcedAmounts, starter, subjectOf, talent, weapon } from '@tests/support/halo'

const james = (details = {}) => subjectOf({ dexterity: 47, strength: 62 }, details)
const attack = (entry, details = {}) => attackCheck(james(details), item(entry))

test.each([
  ['melee', 8, 1],
  ['thrown', 8, 1],
  ['pistol', 6, 1],
  ['rifle', 6, 2],
  ['heavy', 6, 2],
  ['fixed', 6, 2],
  ['sniper', 6, 2],
])('a +2 %s weapon attacks at %i with %i arms (I.5.1, H21, H24)', (category, value, arms) => {
  const entry = weapon(category, { bonus: 2 })
  expect([attack(entry).value, armsNeeded(entry)]).toEqual([value, arms])
})

test('an option throws with Dexterity (H21)', () => {
  const options = { throwWithDexterity: true }
  expect([attack(weapon('thrown'), { options }).value, attack(weapon('melee'), { options }).value]).toEqual([
    4, 6,
  ])
})

test.each([
  ['pistol', 4],
  ['rifle', 0],
  ['sniper', 2],
])('a %s too close attacks at %i (I.5.1)', (category, expected) => {
  const check = attack(weapon(category))
  expect(inSituation(check, [...check.terms.keys()]).value).toBe(expected)
})

test('example of I.2.3: a laser sight gives +1 with its own weapon', () => {
  const items = [weapon('rifle'), weapon('pistol'), item(starter('laser-sight'), { mountedOn: 'rifle' })]
  expect(sourcedAmounts(attack(weapon('rifle'), { items }))).toEqual([
    [4, 'book:I.2.1'],
    [0, 'user'],
    [1, 'book:I.2.3'],
  ])
  expect(attack(weapon('pistol'), { items }).value).toBe(4)
})

test('a weapon’s own effect counts once, and a talent only for its category', () => {
  const rifle = weapon('rifle', { effects: [{ target: 'attack', amount: 1 }] })
  const details = { items: [rifle], talents: [talent({ target: 'attack', of: 'rifle', amount: 2 })] }
  expect([attack(rifle, details).value, attack(weapon('pistol'), details).value]).toEqual([7, 4])
})

describe('enemy weapons (I.5.4)', () => {
  const faction = custom('faction', { technology: 'human' })

  test.each([
    [[], 0],
    [['enemyWeapons'], 0],
    [['rifle'], 0],
    [['enemyWeapons', 'pistol'], 0],
    [['enemyWeapons', 'rifle'], 4],
  ])('with training in %j, Dexterity counts %i', (roles, expected) => {
    const skills = roles.map((role) => [skill('dexterity', { id: role.toLowerCase(), role }), 2])
    expect(attack(weapon('rifle', { technology: 'covenant' }), { faction, skills }).value).toBe(expected)
  })

  test.each([
    ['one’s own technology', 'rifle', 'human', faction, 4],
    ['no technology', 'rifle', 'none', faction, 4],
    ['no faction', 'rifle', 'covenant', null, 4],
    ['a blade', 'melee', 'covenant', faction, 6],
    ['a throw with Force', 'thrown', 'covenant', faction, 6],
  ])('nothing is lost with %s', (_, category, technology, own, expected) => {
    expect(attack(weapon(category, { technology }), { faction: own }).value).toBe(expected)
  })
})

describe('damage', () => {
  test('a shot depends on the weapon alone: 15 for the MA5B (I.4.5)', () => {
    expect(sourcedAmounts(weaponDamage(james().sheet, item(starter('ma5b'))))).toEqual([[15, 'book:I.4.5']])
  })

  test.each([
    [weapon('melee'), 12],
    [starter('energy-sword'), 18],
    [starter('gravity-hammer'), 18],
  ])('melee multiplies a Force bonus of 6 (H13, %#)', (entry, expected) => {
    expect(weaponDamage(james().sheet, item(entry)).value).toBe(expected)
  })

  test('a flat bonus comes after the multiplier, and helps bare hands too', () => {
    const { sheet } = james({ talents: [talent({ target: 'damage', of: 'melee', amount: 1 })] })
    expect([weaponDamage(sheet, item(weapon('melee'))).value, unarmedDamage(sheet).value]).toEqual([13, 7])
  })
})

test('an unarmed attack uses Force, and needs no arm', () => {
  const handicaps = [
    ['leftArm', 'heavy'],
    ['rightArm', 'heavy'],
  ]
  expect(unarmedCheck(james({ handicaps }))).toMatchObject({ value: 6, unmet: [] })
})

test('an energy weapon’s bonus counts twice against a shield or a machine (H18)', () => {
  const plasma = item(weapon('pistol', { bonus: 3, damageTypes: ['energy'] }))
  const check = attackCheck(subjectOf({ dexterity: 40 }, { items: [plasma] }), plasma)
  const situations = check.terms.flatMap(({ situational }, index) => (situational ? index : []))
  expect([check.value, inSituation(check, situations).value]).toEqual([4 + 3, 4 + 6])
})
