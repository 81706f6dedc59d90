import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { loaded, resistance, spares } from '@/games/halo/rules/ammunition'
import { unitsLeft } from '@/games/halo/rules/items'
import {
  coolWeapons,
  reload,
  reloadUnmet,
  shotCheck,
  shotDamage,
  spendShot,
  unlockWeapons,
  usesOf,
} from '@/games/halo/rules/play/firing'
import { custom, item, subjectOf, weapon } from '@tests/support/halo'

const rifle = item(
  weapon('rifle', { fireFamily: 'automatic', feed: 'rounds', calibre: '7,62', capacity: 37, damage: 15 }),
)
const plasma = item(weapon('rifle', { fireFamily: 'automatic', feed: 'energy', resistance: 5, charge: 100 }))
const magazines = item(custom('gear', { use: 'magazine', calibre: '7.62', capacity: 37 }), { quantity: 2 })
const armed = (...items) => subjectOf({}, { items })
const fire = (sheet, gun, ...modes) => modes.reduce((so, mode) => spendShot(so, gun, mode).sheet, sheet)
const unmet = (sheet, gun, mode) => shotCheck({ ...armed(), sheet }, gun, mode).unmet.map(({ key }) => key)

describe('solid rounds (I.5.3)', () => {
  test.each([
    ['single', 1],
    ['salvo', 5],
    ['burst', 10],
    ['suppression', 20],
  ])('%s takes %i', (mode, rounds) => {
    expect(loaded(fire(armed(rifle).sheet, rifle, mode), rifle).left).toBe(37 - rounds)
  })

  test('suppression with the last 17 is warned about, and empties the weapon (H23)', () => {
    const sheet = fire(armed(rifle).sheet, rifle, 'suppression')
    expect(unmet(sheet, rifle, 'suppression')).toEqual(['halo.obstacle.rounds'])
    expect(loaded(fire(sheet, rifle, 'suppression'), rifle).left).toBe(0)
  })

  test('an automatic weapon has no single shot (I.5.2)', () => {
    expect(usesOf(rifle)).toEqual(['salvo', 'burst', 'suppression'])
    expect(unmet(armed(rifle).sheet, rifle, 'single')).toEqual(['halo.obstacle.mode'])
  })

  test('a mode adds its table’s figures', () => {
    const subject = subjectOf(
      {},
      { items: [rifle], tables: { 'fire.burstAttack': 2, 'fire.burstDamage': 4 } },
    )
    expect([shotCheck(subject, rifle, 'burst').value, shotDamage(subject, rifle, 'burst').value]).toEqual([
      3 + 2,
      19,
    ])
  })

  test('reloading takes a full magazine and keeps the old one', () => {
    const { sheet } = reload(fire(armed(rifle, magazines).sheet, rifle, 'burst'), rifle)
    expect([loaded(sheet, rifle).left, unitsLeft(sheet, magazines), sheet.state.items.gear.opened]).toEqual([
      37,
      1,
      [27],
    ])
  })

  test('a magazine of another calibre is no use', () => {
    const other = item(custom('gear', { use: 'magazine', calibre: '12,7', capacity: 12 }))
    expect(reloadUnmet(fire(armed(rifle, other).sheet, rifle, 'salvo'), rifle)).toMatchObject([
      { key: 'halo.obstacle.noMagazine' },
    ])
  })

  test('no firing and reloading makes or loses a round', () => {
    const costs = { salvo: 5, burst: 10, suppression: 20 }
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom('reload', ...Object.keys(costs)), { maxLength: 30 }),
        (actions) => {
          let { sheet } = armed(rifle, magazines)
          let fired = 0
          for (const action of actions) {
            if (action !== 'reload') fired += Math.min(costs[action], loaded(sheet, rifle).left)
            if (action !== 'reload') sheet = fire(sheet, rifle, action)
            else if (reloadUnmet(sheet, rifle).length === 0) sheet = reload(sheet, rifle).sheet
          }
          expect(loaded(sheet, rifle).left + spares(sheet, rifle).rounds + fired).toBe(3 * 37)
        },
      ),
    )
  })
})

describe('energy weapons (I.5.3)', () => {
  const endTurn = (sheet) => coolWeapons({ ...armed(), sheet }).sheet

  test.each([
    ['single', 99, 5],
    ['salvo', 98, 4],
    ['burst', 97, 3],
    ['suppression', 96, 2],
  ])('%s leaves charge %i and resistance %i', (mode, charge, left) => {
    const sheet = fire(armed(plasma).sheet, plasma, mode)
    expect([loaded(sheet, plasma).left, resistance(sheet, plasma).left]).toEqual([charge, left])
  })

  test('overheating silences the next two rounds, which cool it by 2 each (H22)', () => {
    let sheet = fire(armed(plasma).sheet, plasma, 'suppression', 'burst')
    const rounds = [1, 2, 3, 4].map(() => {
      sheet = unlockWeapons({ sheet: endTurn(sheet) }).sheet
      return [unmet(sheet, plasma, 'salvo').length > 0, resistance(sheet, plasma).left]
    })
    expect(rounds).toEqual([
      [true, 0],
      [true, 2],
      [false, 4],
      [false, 5],
    ])
  })
})

test('a grenade thrown is gone', () => {
  const grenade = item(weapon('thrown'))
  const sheet = fire(armed(grenade).sheet, grenade, null)
  expect(unmet(sheet, grenade, null)).toEqual(['halo.obstacle.noneLeft'])
  expect(unitsLeft(fire(sheet, grenade, null), grenade)).toBe(0)
})
