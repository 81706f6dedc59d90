import { describe, expect, test } from 'vitest'
import { loaded, spares } from '@/rules/halo/ammunition'
import { armorClass } from '@/rules/halo/armor'
import { attackCheck } from '@/rules/halo/attacks'
import { changeItem } from '@/rules/halo/build'
import { unitsLeft } from '@/rules/halo/items'
import { carriedWeight } from '@/rules/halo/load'
import { reload, spendShot } from '@/rules/halo/play/firing'
import { isWorn, saveLoadout, wearLoadout } from '@/rules/halo/play/loadouts'
import { consume, give } from '@/rules/halo/play/supplies'
import { sheetSchema } from '@/rules/halo/sheet'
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
