import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { endMission } from '@/games/halo/rules/advancement/end-of-mission'
import { loaded, spares } from '@/games/halo/rules/ammunition'
import { armorClass } from '@/games/halo/rules/armor'
import { attackCheck } from '@/games/halo/rules/attacks'
import { changeItem, removeCopy } from '@/games/halo/rules/build'
import { itemsOfKind, unitsLeft } from '@/games/halo/rules/items'
import { carriedWeight } from '@/games/halo/rules/load'
import { reload, reloadUnmet, spendShot } from '@/games/halo/rules/play/firing'
import { isWorn, saveLoadout, wearLoadout } from '@/games/halo/rules/play/loadouts'
import { consume, give } from '@/games/halo/rules/play/supplies'
import { sheetSchema } from '@/games/halo/rules/sheet'
import { armor, custom, item, sequentialIds, sheetOf, starter, subjectOf, weapon } from '@tests/support/halo'

const rifle = item(weapon('rifle', { feed: 'rounds', calibre: '7,62', capacity: 30 }))
const magazines = item(custom('gear', { use: 'magazine', calibre: '7,62', capacity: 30 }), { quantity: 3 })
const sight = item(starter('laser-sight'), { mountedOn: 'rifle' })

describe('giving', () => {
  const fired = spendShot(sheetOf({}, { items: [rifle, magazines, sight] }), rifle, 'burst').sheet

  function hand(giver, receiver, gift, parcel) {
    const after = give({ giver, receiver }, gift, parcel, sequentialIds('gift'))
    for (const sheet of Object.values(after)) sheetSchema.parse(sheet)
    return after
  }

  test('a weapon goes with its rounds and its sight', () => {
    const { giver, receiver } = hand(fired, sheetOf(), rifle, { units: 1 })
    const [received] = receiver.build.items
    expect(giver.build.items.map(({ uid }) => uid)).toEqual(['gear'])
    expect([
      loaded(receiver, received).left,
      attackCheck({ ...subjectOf(), sheet: receiver }, received).value,
    ]).toEqual([20, 3 + 1])
  })

  test('full magazines join the other’s stack', () => {
    const { giver, receiver } = hand(fired, sheetOf({}, { items: [magazines] }), magazines, { units: 2 })
    expect([
      spares(giver, rifle).rounds,
      spares(receiver, rifle).rounds,
      receiver.build.items.length,
    ]).toEqual([30, 150, 1])
  })

  test('an opened magazine goes with what is left in it', () => {
    const { giver, receiver } = hand(reload(fired, rifle).sheet, sheetOf(), magazines, { opened: 0 })
    expect([spares(giver, rifle), spares(receiver, rifle)]).toEqual([
      { magazines: 2, rounds: 60 },
      { magazines: 1, rounds: 20 },
    ])
  })

  test('giving every full magazine keeps the opened one', () => {
    const { giver } = hand(reload(fired, rifle).sheet, sheetOf(), magazines, { units: 9 })
    expect(spares(giver, rifle)).toEqual({ magazines: 1, rounds: 20 })
  })
})

describe.each([30, 50])('with magazines of %i rounds', (capacity) => {
  const stack = item(custom('gear', { use: 'magazine', calibre: '7,62', capacity }), { quantity: 3 })
  const move = fc.tuple(
    fc.boolean(),
    fc.constantFrom('fire', 'empty', 'reload', { units: 1 }, { units: 9 }, { opened: 0 }),
  )
  const count = (sheets, measure) => measure(sheets[0]) + measure(sheets[1])
  const rounds = (sheet) => loaded(sheet, rifle).left + spares(sheet, rifle).rounds

  function play([giver, receiver], action, newId) {
    const [held] = itemsOfKind(giver, 'gear')
    if (action === 'fire') return [spendShot(giver, rifle, 'burst').sheet, receiver]
    if (action === 'empty') return play(play(play([giver, receiver], 'fire'), 'fire'), 'fire')
    if (action === 'reload')
      return [reloadUnmet(giver, rifle).length > 0 ? giver : reload(giver, rifle).sheet, receiver]
    const after = held ? give({ giver, receiver }, held, action, newId) : { giver, receiver }
    return [after.giver, after.receiver]
  }

  test('only firing loses rounds, and resupply brings back the six that were issued', () => {
    const property = fc.property(fc.array(move, { maxLength: 30, size: 'max' }), (moves) => {
      const newId = sequentialIds('gift')
      let sheets = [sheetOf({}, { items: [rifle, stack] }), sheetOf({}, { items: [rifle, stack] })]
      for (const [swap, action] of moves) {
        const before = count(sheets, rounds)
        sheets = play(swap ? sheets.toReversed() : sheets, action, newId)
        if (action !== 'fire' && action !== 'empty') expect(count(sheets, rounds)).toBe(before)
      }
      const resupplied = (sheet) => endMission({ ...subjectOf(), sheet }, ['resupply']).sheet
      expect(count(sheets, (sheet) => spares(resupplied(sheet), rifle).magazines)).toBe(6)
    })
    fc.assert(property)
  })
})

test('a removed weapon leaves no trace in a loadout', () => {
  const saved = saveLoadout(sheetOf({}, { items: [rifle, sight] }), 'assault', 'Assault')
  expect(removeCopy(saved, 'rifle').build.loadouts[0].places).toEqual({
    [sight.uid]: { place: sight.place, mountedOn: null },
  })
})

test('a medical item heals, stops bleeding and is used up', () => {
  const foam = item(custom('gear', { use: 'medical', heals: 6, stopsBleeds: 2 }))
  const { sheet } = consume(subjectOf({}, { items: [foam], state: { hitPointsLost: 10, bleeds: 3 } }), foam)
  expect([sheet.state.hitPointsLost, sheet.state.bleeds, unitsLeft(sheet, foam)]).toEqual([4, 1, 0])
})

test('a loadout puts everything back where it was', () => {
  const assault = saveLoadout(
    sheetOf({ dexterity: 40 }, { items: [armor('medium', 6, { weight: 8 })] }),
    'assault',
    'Assault',
  )
  const both = saveLoadout(changeItem(assault, 'medium-armor', { place: 'stowed' }), 'leave', 'On leave')
  const figures = both.build.loadouts.map((loadout) => {
    const worn = wearLoadout(both, loadout)
    return [isWorn(both, loadout), carriedWeight(worn).value, armorClass(worn).value]
  })
  expect(figures).toEqual([
    [false, 8, 10],
    [true, 0, 12],
  ])
})
