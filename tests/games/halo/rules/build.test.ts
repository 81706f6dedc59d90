import { describe, expect, test } from 'vitest'
import { copyOf, customCopy } from '@/core/catalogue/entry'
import {
  addAdjustment,
  addItem,
  addKit,
  addTalent,
  changeItem,
  removeCopy,
  setAdjustments,
  setSkillLevel,
} from '@/games/halo/rules/build'
import { editField } from '@/games/halo/rules/copies'
import { withItemState } from '@/games/halo/rules/items'
import { blankSheet } from '@/games/halo/rules/sheet'
import {
  armor,
  catalogue,
  custom,
  item,
  sequentialIds,
  sheetOf,
  skill,
  starter,
  talent,
  weapon,
} from '@tests/support/halo'

const adding = (...entries) =>
  entries.reduce((sheet, entry, index) => addItem(sheet, customCopy(entry), `item-${index}`), blankSheet())
const column = (list, field) => list.map((element) => element[field])

describe('adding items', () => {
  test('one armour and one underlayer are put on; more are carried', () => {
    const sheet = adding(armor('medium', 6), armor('light', 2, { underlayer: true }), armor('heavy', 10))
    expect(column(sheet.build.items, 'place')).toEqual(['equipped', 'equipped', 'carried'])
  })

  test('the first weapon that is not thrown goes in hand', () => {
    expect(column(adding(weapon('thrown'), weapon('rifle'), weapon('pistol')).build.items, 'place')).toEqual([
      'carried',
      'equipped',
      'carried',
    ])
  })

  test.each([
    ['m9-grenade', [2]],
    ['biofoam', [2]],
    ['ma5b', [1, 1]],
    ['laser-sight', [1, 1]],
    ['hunter-armor', [1, 1]],
  ])('two %s make stacks of %j', (id, quantities) => {
    expect(column(adding(starter(id), starter(id)).build.items, 'quantity')).toEqual(quantities)
  })

  test.each([{ place: 'stowed' }, { borrowed: true }])('a stack that is %j is not joined', (changes) => {
    const sheet = changeItem(adding(custom('gear')), 'item-0', changes)
    expect(addItem(sheet, customCopy(custom('gear')), 'new').build.items).toHaveLength(2)
  })

  test('a stack stops at its largest quantity', () => {
    expect(
      addItem(adding(custom('gear')), customCopy(custom('gear')), 'new', { quantity: 9999 }).build.items[0]
        .quantity,
    ).toBe(9999)
  })

  test('a kit mounts attachments listed before their weapon, and passes over unknown ids', () => {
    const kit = [
      { id: 'laser-sight', quantity: 1, on: 'ma5b' },
      { id: 'ma5b', quantity: 1 },
      { id: 'gone', quantity: 1 },
    ]
    expect(addKit(blankSheet(), kit, catalogue, sequentialIds()).build.items).toMatchObject([
      { uid: 'id-1', entry: { id: 'ma5b' }, mountedOn: null },
      { entry: { id: 'laser-sight' }, mountedOn: 'id-1' },
    ])
  })
})

describe('skills and talents', () => {
  const climbing = copyOf(catalogue.get('climbing'))
  const levelled = (sheet, copy, level) => setSkillLevel(sheet, copy, level, () => 'owned')
  const trained = levelled(blankSheet(), climbing, 1)

  test('a new level replaces the old one', () => {
    expect(levelled(trained, climbing, 3).build.skills).toMatchObject([{ level: 3 }])
  })

  test('level 0 lets go of a catalogue skill, unless it is edited or custom', () => {
    expect(levelled(trained, climbing, 0).build.skills).toEqual([])
    expect(levelled(editField(trained, 'owned', 'arms', 1), climbing, 0).build.skills).toHaveLength(1)
    expect(levelled(blankSheet(), customCopy(skill('agility')), 0).build.skills).toHaveLength(1)
  })

  test('a removed catalogue skill keeps its adjustments, since it can still be rolled', () => {
    const adjusted = addAdjustment(trained, { uid: 'a', figure: 'skill:climbing', name: 'Gloves', amount: 1 })
    expect(removeCopy(adjusted, 'owned').build.adjustments).toHaveLength(1)
    expect(setAdjustments(adjusted, [])).toEqual(trained)
  })

  test('a removed custom skill takes its adjustments with it', () => {
    const sheet = levelled(
      sheetOf({}, { adjustments: { 'skill:poker': 1 } }),
      customCopy(skill('charisma', { id: 'poker' })),
      1,
    )
    expect(removeCopy(sheet, 'owned')).toEqual(blankSheet())
  })

  test('a talent is taken once', () => {
    const sheet = addTalent(blankSheet(), customCopy(talent()), 'first')
    expect(addTalent(sheet, customCopy(talent()), 'second')).toBe(sheet)
  })
})

describe('removing a weapon', () => {
  test('drops its state and adjustments, and frees its attachments', () => {
    const rifle = item(weapon('rifle'))
    const items = [rifle, item(starter('laser-sight'), { mountedOn: 'rifle' })]
    const sheet = sheetOf({}, { items, adjustments: { 'attack:rifle': 1, 'damage:rifle': 1, soak: 1 } })
    const { build, state } = removeCopy(withItemState(sheet, rifle, { spent: 5 }), 'rifle')
    expect(build).toMatchObject({
      items: [{ uid: 'laser-sight', mountedOn: null }],
      adjustments: [{ figure: 'soak' }],
    })
    expect(state.items).toEqual({})
  })

  test('spares a figure that merely ends like its uid', () => {
    const sheet = sheetOf(
      {},
      { items: [item(weapon('rifle'), { uid: '1' })], adjustments: { 'threshold:1': 2 } },
    )
    expect(removeCopy(sheet, '1').build.adjustments).toHaveLength(1)
  })
})

test('an identity slot is edited like any copy; an empty one is left alone', () => {
  const sheet = sheetOf({}, { species: starter('human') })
  expect(editField(sheet, 'species', 'hitPoints', 77).build.species).toMatchObject({
    entry: { hitPoints: 77, sources: { hitPoints: 'user' } },
    edited: ['hitPoints'],
  })
  expect(editField(sheet, 'rank', 'grade', 2)).toBe(sheet)
})
