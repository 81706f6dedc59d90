import { describe, expect, it } from 'vitest'
import { withStatus } from '@/core/fight/fighters'
import { changeItem } from '@/games/halo/rules/build'
import { withdraw } from '@/games/halo/rules/fight/actions'
import { engage } from '@/games/halo/rules/fight/melee'
import {
  actionPlans,
  engageable,
  manoeuvrePlans,
  planAction,
  planEngagement,
} from '@/games/halo/rules/fight/turn-plans'
import { itemsOfKind } from '@/games/halo/rules/items'
import { spendShot } from '@/games/halo/rules/play/firing'
import { fighterIn } from '@tests/support/fight'
import { custom, rolled, sheetOf, weapon } from '@tests/support/halo'
import { arena, keysOf, rules, started } from '@tests/support/turns'

const plain = sheetOf()
const labels = (choices) => keysOf(choices.map(({ title }) => title))

describe('a miscellaneous or a prolonged action', () => {
  const turnOf = (sheet) => started({ unsc: { a: sheet }, foe: { b: plain } })
  const choices = (fight, action) => actionPlans(fight, fighterIn(fight, 'a'), action, rules)
  const slung = (sheet, uid) => changeItem(sheet, uid, { place: 'carried' })

  it('draws a weapon that is not in hand, but not a grenade (H107)', () => {
    const armed = sheetOf({}, { items: [weapon('pistol'), weapon('thrown')] })
    const fight = turnOf(slung(slung(armed, 'pistol'), 'thrown'))
    expect(labels(choices(fight, 'misc'))).toEqual(['draw'])
    expect(labels(choices(choices(fight, 'misc')[0].play().fight, 'misc'))).toEqual([])
  })

  it('reloads a weapon that has fired, if there is a magazine', () => {
    const full = sheetOf({}, { items: [weapon('rifle', { feed: 'rounds', capacity: 5, calibre: '9 mm' })] })
    const fired = spendShot(full, itemsOfKind(full, 'weapon')[0], 'single').sheet
    expect(labels(choices(turnOf(full), 'misc'))).toEqual([])
    const [reload] = choices(turnOf(fired), 'misc')
    expect(keysOf([reload.title, ...reload.unmet])).toEqual(['reload', 'noMagazine'])
  })

  it('sets up a fixed weapon, once (I.5.1)', () => {
    const fight = turnOf(sheetOf({}, { items: [weapon('fixed')] }))
    expect(labels(choices(fight, 'prolonged'))).toEqual(['install'])
    const after = choices(fight, 'prolonged')[0].play().fight
    expect(labels(choices(after, 'prolonged'))).toEqual([])
  })

  it('has nothing to draw or set up on a vehicle (H107)', () => {
    const vehicle = sheetOf({}, { species: custom('species', { seats: 2 }), items: [weapon('fixed')] })
    const fight = turnOf(slung(vehicle, 'fixed'))
    expect(labels([...choices(fight, 'misc'), ...choices(fight, 'prolonged')])).toEqual([])
  })

  it('stands up quickly, and smothers flames slowly (H108)', () => {
    const conditions = ['prone', 'burning'].map((status) => custom('condition', { id: status, status }))
    const fight = turnOf(sheetOf({}, { conditions }))
    expect(labels(choices(fight, 'misc'))).toEqual(['prone'])
    expect(labels(choices(fight, 'prolonged'))).toEqual(['burning'])
  })

  it.each([
    ['misc', 3, 'noActionLeft'],
    ['prolonged', 1, 'oneProlonged'],
  ])('%s is allowed %i times in a turn (I.4.3)', (action, times, rule) => {
    let fight = turnOf(plain)
    for (let count = 0; count < times; count++) {
      const choice = planAction(fight, 'a', action, rules)
      expect(choice.unmet).toEqual([])
      fight = choice.play().fight
    }
    expect(keysOf(planAction(fight, 'a', action, rules).unmet)).toEqual([rule])
  })
})

describe('engaging (I.4.6)', () => {
  const start = started({ unsc: { a: plain, ally: plain }, foe: { b: plain, c: plain } })
  const choices = (fight) =>
    engageable(fight, fighterIn(fight, 'a'), rules).map((enemy) =>
      planEngagement(fight, fighterIn(fight, 'a'), enemy, rules),
    )

  it('is offered against each enemy who still fights, outside the melee', () => {
    expect(labels(choices(start))).toEqual(['b', 'c'])
    expect(labels(choices(choices(start)[0].play().fight))).toEqual(['c'])
    expect(labels(choices(withdraw(start, ['c'], 'surrendered').fight))).toEqual(['b'])
  })

  it('needs both to be aware', () => {
    const unmet = choices(withStatus(start, 'c', { aware: false })).map((it) => keysOf(it.unmet))
    expect(unmet).toEqual([[], ['unaware']])
  })
})

it('offers each manoeuvre with its chance, and leaves the last to the GM (H113)', () => {
  const fight = engage(started({ unsc: { a: plain }, foe: { b: plain } }), 'a', 'b')
  const choices = manoeuvrePlans(fight, ...fight.fighters, arena)
  expect(labels(choices)).toEqual(['trip', 'grab', 'other'])
  // Between equals, the higher die wins and a tie fails: 190 pairs of 400.
  const even = expect.closeTo(190 / 400)
  expect(choices.map(({ odds }) => odds[0]?.chance)).toEqual([even, even, undefined])
  expect(fighterIn(rolled(choices[1].play(), 11, 10).fight, 'b').status.heldBy).toBe('a')
})
