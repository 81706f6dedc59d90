import { describe, expect, test } from 'vitest'
import { armorCategory, armorClass, soak } from '@/games/halo/rules/armor'
import { FRESH_ITEM } from '@/games/halo/rules/sheet'
import { armor, custom, item, sheetOf, sourcedAmounts, starter, talent } from '@tests/support/halo'

const classes = (sheet) => ['normal', 'touch', 'unaware'].map((kind) => armorClass(sheet, kind).value)
const shield = (bonus) => custom('handShield', { id: `shield-${bonus}`, bonus })
const worn = (entry, wear) =>
  sheetOf({ dexterity: 40 }, { items: [entry], state: { items: { [entry.id]: { ...FRESH_ITEM, wear } } } })

describe('normal, touch and unaware armour class (I.3.1)', () => {
  test.each([
    ['nothing triples Dexterity', [], [15, 15, 0]],
    ['light armour doubles it', [armor('light', 3)], [13, 10, 3]],
    ['medium armour leaves it', [armor('medium', 6)], [11, 5, 6]],
    ['heavy armour halves it, rounded up', [armor('heavy', 10)], [13, 3, 10]],
    ['layers add up and the heaviest decides (H4)', [armor('light', 2), armor('medium', 6)], [13, 5, 8]],
    ['whatever their order', [armor('heavy', 10), armor('light', 2)], [15, 3, 12]],
    ['a hand-held shield needs awareness', [armor('medium', 6), shield(4)], [15, 9, 6]],
    ['a shield alone is no armour', [shield(4)], [19, 19, 0]],
    ['only the best shield counts', [shield(2), shield(4)], [19, 19, 0]],
    ['armour that is not worn does nothing', [item(armor('heavy', 10), { place: 'carried' })], [15, 15, 0]],
    ['two of one armour are one layer', [item(armor('medium', 6), { quantity: 2 })], [11, 5, 6]],
    ['an energy shield adds nothing', [custom('energyShield', { shieldPoints: 30 })], [15, 15, 0]],
  ])('%s', (_, items, expected) => {
    expect(classes(sheetOf({ dexterity: 52 }, { items }))).toEqual(expected)
  })

  test.each([
    [0, 0],
    [10, 1],
    [40, 2],
    [100, 5],
  ])('Dexterity %i in heavy armour counts %i', (dexterity, expected) => {
    expect(armorClass(sheetOf({ dexterity }, { items: [armor('heavy', 10)] }), 'touch').value).toBe(expected)
  })

  test.each(['ballistic-vest', 'kevlar-undersuit'])('%s alone is light (H4)', (id) => {
    expect(armorCategory(sheetOf({}, { items: [starter(id)] }))).toBe('light')
  })

  test('example of I.4.5: armour 6 worn down by 1 is 5', () => {
    expect(classes(worn(armor('medium', 6), 1))).toEqual([9, 4, 5])
  })

  test('armour wears down to 0 at most, and keeps its category (H4)', () => {
    expect(classes(worn(armor('heavy', 6), 9))).toEqual([2, 2, 0])
  })

  test('fatigue and handicaps leave it alone (H11)', () => {
    expect(classes(sheetOf({}, { state: { fatigue: 99 }, handicaps: [['head', 'heavy']] }))).toEqual([
      9, 9, 0,
    ])
  })

  test('an effect changes all three, down to 0; so does an adjustment to the normal one', () => {
    expect(classes(sheetOf({}, { talents: [talent({ target: 'armorClass', amount: -2 })] }))).toEqual([
      7, 7, 0,
    ])
    expect(classes(sheetOf({}, { adjustments: { 'armorClass:normal': 2 } }))).toEqual([11, 11, 2])
    expect(classes(sheetOf({}, { adjustments: { 'armorClass:touch': 2 } }))).toEqual([9, 11, 0])
  })

  test('each term has its source', () => {
    const sheet = sheetOf({}, { items: [starter('unggoy-combat-armor'), shield(4)] })
    expect(sourcedAmounts(armorClass(sheet))).toEqual([
      [6, 'book:I.4.5'],
      [3, 'book:I.2.1'],
      [4, 'user'],
    ])
  })
})

describe('soak, from the examples of I.4.5', () => {
  test('an unggoy takes 6 + 3 off, and nothing for a hand-held shield', () => {
    expect(
      soak(sheetOf({ endurance: 30 }, { items: [starter('unggoy-combat-armor'), shield(4)] })).value,
    ).toBe(9)
  })

  test('a lekgolo takes 10 + 6 off, or 6 on a touch attack', () => {
    const lekgolo = sheetOf({ endurance: 60 }, { items: [starter('hunter-armor')] })
    expect([soak(lekgolo).value, soak(lekgolo, true).value]).toEqual([16, 6])
  })
})
