import { describe, expect, it } from 'vitest'
import { withFighter } from '@/core/fight/fight'
import { loaded, spares } from '@/games/halo/rules/ammunition'
import { withdraw } from '@/games/halo/rules/fight/actions'
import { aidUnmet, medicalItems, stabilize, treat } from '@/games/halo/rules/fight/first-aid'
import { loot, lootable, spoilsOf } from '@/games/halo/rules/fight/loot'
import { itemsOfKind, withItemState } from '@/games/halo/rules/items'
import { fighterIn } from '@tests/support/fight'
import { custom, item, rolled, sequentialIds, sheetOf, starter, weapon } from '@tests/support/halo'
import { arena, keysOf, next, rules, started } from '@tests/support/turns'

const plain = sheetOf()
const sheetIn = (fight, id) => fighterIn(fight, id).sheet

describe('first aid', () => {
  const kit = custom('gear', { use: 'medical', heals: 10, stopsBleeds: 1 })
  const medic = (state = {}) =>
    sheetOf({ intelligence: 42 }, { items: [kit], skills: [[starter('first-aid'), 2]], state })
  const ward = (state) => started({ unsc: { a: medic(), b: sheetOf({}, { state }) }, foe: { c: plain } })
  const [dose] = medicalItems(medic())

  it('uses the medic’s item and prolonged action, and puts the patient back in the order', () => {
    const { fight } = treat(ward({ hitPointsLost: 30, bleeds: 1 }), 'a', 'b', dose, rules)
    expect(sheetIn(fight, 'b').state).toMatchObject({ hitPointsLost: 20, bleeds: 0 })
    expect([medicalItems(sheetIn(fight, 'a')), fighterIn(fight, 'a').status.actions]).toEqual([
      [],
      ['prolonged'],
    ])
    expect(next(fight).flow.current).toEqual(['b'])
  })

  it('works on oneself', () => {
    const { fight } = treat(started({ unsc: { a: medic({ hitPointsLost: 4 }) } }), 'a', 'a', dose, rules)
    expect([sheetIn(fight, 'a').state.hitPointsLost, medicalItems(sheetIn(fight, 'a'))]).toEqual([0, []])
  })

  it('stops one bleed without equipment, on a test of the skill', () => {
    // Intelligence 4 + First aid 2: a 9 reaches 15.
    const bleedsAfter = (face) =>
      sheetIn(rolled(stabilize(ward({ bleeds: 2 }), 'a', 'b', 15, arena), face).fight, 'b').state.bleeds
    expect([bleedsAfter(8), bleedsAfter(9)]).toEqual([2, 1])
  })

  it('says when it would be of no use', () => {
    const against = (state, means) => keysOf(aidUnmet(fighterIn(ward(state), 'b'), means, rules))
    expect(against({ hitPointsLost: 30, dead: true }, dose)).toEqual(['dead'])
    expect([against({ hitPointsLost: 5 }, null), against({ hitPointsLost: 5 }, dose)]).toEqual([
      ['nothingToTreat'],
      [],
    ])
  })
})

describe('looting', () => {
  const rifle = item(weapon('rifle', { feed: 'rounds', capacity: 30, calibre: '7 mm' }))
  const magazines = item(custom('gear', { id: 'mag', use: 'magazine', capacity: 30, calibre: '7 mm' }), {
    quantity: 4,
  })
  const sight = item(custom('gear', { id: 'sight', use: 'attachment' }), { mountedOn: 'rifle' })
  const crate = item(custom('gear', { id: 'crate' }), { place: 'stowed' })
  const fresh = sheetOf({}, { items: [rifle, magazines, sight, crate] })
  const armed = withItemState(withItemState(fresh, rifle, { spent: 12 }), magazines, {
    used: 2,
    opened: [7, 11],
  })
  const fight = started({ unsc: { a: plain }, foe: { b: armed, c: armed, d: armed, e: armed } })

  it('is open on the fallen and on prisoners, not on those who fight or fled', () => {
    const dead = withFighter(fight, 'b', {
      sheet: { ...armed, state: { ...armed.state, hitPointsLost: 30 } },
    })
    const over = withdraw(withdraw(dead, ['c'], 'surrendered').fight, ['d'], 'fled').fight
    expect(lootable(over, rules).map(({ id }) => id)).toEqual(['b', 'c'])
  })

  it('moves every round, and leaves what is stowed', () => {
    const looted = loot(fight, 'a', 'b', ['rifle', 'mag', 'crate'], sequentialIds()).fight
    const taker = sheetIn(looted, 'a')
    const [taken] = itemsOfKind(taker, 'weapon')
    expect([loaded(taker, taken).left, spares(taker, taken), taken.place]).toEqual([
      18,
      { magazines: 4, rounds: 78 },
      'carried',
    ])
    expect(taker.build.items.map(({ entry }) => entry.id)).toEqual(['rifle', 'sight', 'mag'])
    expect(spoilsOf(sheetIn(looted, 'b'))).toEqual([])
    expect(sheetIn(looted, 'c')).toBe(armed)
  })
})
