import { expect, test } from 'vitest'
import { customCopy } from '@/core/catalogue/entry'
import { afterLull } from '@/games/halo/rules/advancement/end-of-mission'
import { addItem, changeItem, removeCopy } from '@/games/halo/rules/build'
import { saveLoadout, wearLoadout } from '@/games/halo/rules/play/loadouts'
import { give } from '@/games/halo/rules/play/supplies'
import { shieldPoints } from '@/games/halo/rules/pools'
import { custom, item, sequentialIds, sheetOf, subjectOf } from '@tests/support/halo'

const shield = (id, points) => custom('energyShield', { id, shieldPoints: points })
const items = [shield('old', 30), item(shield('spare', 20), { place: 'carried' })]
const { sheet: broken, rules } = subjectOf({}, { items, state: { shieldPointsLost: 30 } })
const points = (sheet) => shieldPoints({ sheet, rules }).current
const moved = (sheet, uid, place) => changeItem(sheet, uid, { place })

test('a new shield is full, though the old one broke', () => {
  expect(points(addItem(removeCopy(broken, 'old'), customCopy(shield('old', 30)), 'new'))).toBe(30)
  expect(points(moved(moved(broken, 'old', 'stowed'), 'spare', 'equipped'))).toBe(20)
  expect(points(moved(addItem(broken, customCopy(shield('best', 50)), 'best'), 'best', 'equipped'))).toBe(50)
})

test('taking a shield off and putting it back is no recharge', () => {
  expect(moved(moved(broken, 'old', 'carried'), 'old', 'equipped')).toEqual(broken)
})

test('each keeps its points from one loadout to the other', () => {
  const swapped = moved(moved(saveLoadout(broken, 'a', 'A'), 'old', 'stowed'), 'spare', 'equipped')
  const both = saveLoadout(swapped, 'b', 'B')
  const [first, second] = both.build.loadouts
  const back = wearLoadout(both, first)
  expect([points(back), points(wearLoadout(back, second))]).toEqual([0, 20])
})

test('a gift comes with its own points, whatever broke before it', () => {
  const bare = sheetOf({}, { state: { shieldPointsLost: 9 } })
  const received = (it) => give({ giver: broken, receiver: bare }, it, { units: 1 }, sequentialIds()).receiver
  expect(broken.build.items.map((it) => points(received(it)))).toEqual([0, 20])
})

test('a shield in the pack recharges too (I.3.3)', () => {
  expect(points(moved(afterLull(moved(broken, 'old', 'carried')).sheet, 'old', 'equipped'))).toBe(30)
})
