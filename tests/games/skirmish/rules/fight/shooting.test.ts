import { describe, expect, it } from 'vitest'
import { toggled } from '@/core/explain/ticks'
import { setupOf, testOf, unmetOf } from '@/games/skirmish/rules/fight/attack'
import { setContact } from '@/games/skirmish/rules/fight/figures'
import { movementTick, ticksOf } from '@/games/skirmish/rules/fight/modifiers'
import { attackOptions, oddsOf } from '@/games/skirmish/rules/fight/odds'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import { neededFor } from '@/games/skirmish/rules/fight/test'
import {
  attacked,
  attackIn,
  refusalOf,
  rules,
  say,
  soldier,
  table,
  tank,
  who,
  wounds,
} from '@tests/support/skirmish-fight'

const duel = (a = {}, b = {}, phase = 'firstFire') => table(phase, soldier('a', a), soldier('b', b))
const scene = (fight, weapon, changes) => setupOf(fight, attackIn(fight, weapon, changes), rules)
const amounts = (kind) =>
  Object.fromEntries(ticksOf(kind, rules).map(({ id, amount }) => [id.split('.').at(-1), amount]))
const unmet = (fight, weapon, changes) => unmetOf(fight, scene(fight, weapon, changes)).map(say)

describe('the printed modifiers', () => {
  it('has the 26 lines for shooting', () => {
    expect(amounts('shot')).toStrictEqual({
      ...{ shortRange: -4, longRange: 6, veryLarge: -4, large: -2, small: 1 },
      ...{ moved11: 2, moved21: 3, moved31: 4, moved41: 5, moved51: 6, moved61: 7 },
      ...{ group: -6, fireOrder: -3, longBurst: -2, silencer: 1, recovered: 2, gasMask: 4, closedTank: 6 },
      ...{ targetSurprised: -2, shooterSurprised: 10, returnFire: 2, ineligible: 2 },
      ...{ obstacle: 6, prone: 4, diving: 6, blindFire: undefined },
    })
  })

  it('has the 13 lines for melee', () => {
    expect(amounts('melee')).toStrictEqual({
      ...{ unconscious: undefined, shocked: -6, charging: -3, attackerProne: 8, large: -1, small: 2 },
      ...{
        targetSurprised: -2,
        attackerSurprised: 10,
        obstacle: 3,
        shield: 4,
        higher: 1,
        down: -4,
        behind: -6,
      },
    })
  })

  it.each([
    ['shot', 'shot.shortRange', 'shot.longRange'],
    ['shot', 'shot.large', 'shot.small'],
    ['shot', 'shot.moved11', 'shot.moved61'],
    ['shot', 'shot.prone', 'shot.diving'],
    ['melee', 'unconscious', 'melee.shocked'],
    ['melee', 'melee.large', 'melee.small'],
  ])('in a %s, %s excludes %s', (kind, one, other) => {
    expect(toggled(ticksOf(kind, rules), [one], other)).toEqual([other])
    const attack = attackIn(duel(), kind === 'shot' ? 'rifle' : null, { ticks: [one, other] })
    expect(refusalOf(planAttack(duel(), attack, rules), true)).toMatch(/exclude each other/)
  })

  it('bands a target’s move', () => {
    expect([0, 10, 10.5, 20, 21, 40, 50, 60, 61, 200].map((cm) => movementTick(cm)?.slice(-2))).toEqual([
      undefined,
      undefined,
      '11',
      '11',
      '21',
      '31',
      '41',
      '51',
      '61',
      '61',
    ])
  })

  it('ticks what the fight knows', () => {
    const fight = duel(
      { status: { gasMask: true } },
      { size: 'small', status: { moved: 25, posture: 'prone', dived: true, shotAt: 'a', cover: 'low' } },
    )
    expect(
      attackIn(fight, 'rifle', { distance: 61 })
        .ticks.map((it) => it.slice(5))
        .sort(),
    ).toEqual(['diving', 'fireOrder', 'gasMask', 'longRange', 'moved21', 'obstacle', 'returnFire', 'small'])
    const ranges = [5, 5.5, 60].map((distance) => attackIn(duel(), 'rifle', { distance }).ticks)
    expect(ranges).toEqual([['shot.shortRange', 'shot.fireOrder'], ['shot.fireOrder'], ['shot.fireOrder']])
    const armor = table(
      'firstFire',
      tank('a', { status: { closed: true } }),
      tank('b', { status: { speed: 35 } }),
    )
    expect(attackIn(armor, 'gun').ticks).toEqual([
      'shot.fireOrder',
      'shot.closedTank',
      'shot.large',
      'shot.moved31',
    ])
  })
})

describe('a shot', () => {
  it('hits at or under T, a plus making it harder', () => {
    const ticks = ['shot.fireOrder', 'shot.longRange']
    // 7 − 3 + 6 is 10. The rifle does 4 − 1 at long range.
    expect(who(attacked(duel(), 'rifle', { ticks }, 7, 10, 1), 'b').sheet.state.wounds).toEqual([
      { damage: 3, location: 'body' },
    ])
    expect(who(attacked(duel(), 'rifle', { ticks }, 8), 'b')).toMatchObject({
      sheet: { state: { wounds: [] } },
      status: { targeted: true },
    })
  })

  it('suffers from the shooter’s wounds, under either option', () => {
    const fight = duel({ state: wounds(2, 5) })
    const byDamage = { ...rules, options: { woundsByDamage: true } }
    const needed = (given) =>
      neededFor(testOf(setupOf(fight, attackIn(fight, 'rifle', { ticks: [] }), given))).value
    expect([rules, byDamage].map(needed)).toEqual([10 - 4, 10 - 6])
  })

  it('has exact odds', () => {
    const { hitChance, results } = oddsOf(scene(duel(), 'rifle'))
    // 13 faces hit. 4 damage passes E 10 on 6 faces and shocks on 4; the head's 5, on 5 and 4.
    const share = (body, head) => expect.closeTo(0.65 * (0.95 * (body / 20) + 0.05 * (head / 20)), 10)
    expect(hitChance).toBe(0.65)
    expect(Object.fromEntries(results.map((it) => [it.result, it.chance]))).toEqual({
      miss: 0.35,
      wounded: share(6, 5),
      shocked: share(4, 4),
      unconscious: share(10, 11),
    })
  })

  it('hits on a natural 1 alone when fired blind', () => {
    const fight = duel({ weapons: ['smg'], shooting: 25 })
    expect(
      oddsOf(scene(fight, 'smg', { ticks: ['blindFire', 'shot.longBurst', 'shot.obstacle'] })).hitChance,
    ).toBe(0.05)
  })

  it.each([
    ['smg', {}, 1],
    ['smg', { ticks: ['shot.longBurst'] }, 3],
    ['smg', { ticks: ['shot.longBurst'], burstCost: 5 }, 5],
    ['smg', { ticks: ['shot.longBurst'], burstCost: 50 }, 9],
    ['m2', { ticks: ['shot.longBurst'] }, 0],
  ])('with a %s and %j, takes %i magazine points', (weapon, changes, spent) => {
    const after = attacked(duel({ weapons: [weapon] }), weapon, changes, 20)
    expect(who(after, 'a').sheet.state.weapons[weapon]?.spent ?? 0).toBe(spent)
  })

  it.each([
    [duel({ status: { order: 'moveFire' } }), 'rifle', {}, /does not act in the “First fire”/],
    [duel({ status: { order: 'move' } }, {}, 'secondFire'), 'rifle', {}, /does not act in the “Second fire”/],
    [duel({}, {}, 'movement'), 'rifle', {}, /Not now/],
    [duel({ status: { shock: 1 } }), 'rifle', {}, /in shock/],
    [duel({ status: { stress: 2 } }), 'rifle', {}, /fleeing/],
    [setContact(duel(), 'a', 'b', true), 'rifle', {}, /in melee/],
    [duel({ status: { acted: ['firstFire'] } }), 'rifle', {}, /already attacked/],
    [
      duel({ state: { weapons: { rifle: { spent: 6, used: 0, repair: 'working' } } } }),
      'rifle',
      {},
      /out of ammunition/,
    ],
    [duel({ weapons: ['smg'] }), 'smg', { distance: 71 }, /only 70 cm/],
    [duel(), 'rifle', { ticks: ['shot.longBurst'] }, /no long burst/],
    [duel({ weapons: ['m2'] }), 'm2', { ticks: ['shot.longBurst', 'shot.group'] }, /one target/],
    [duel(), 'rifle', { ticks: ['blindFire'] }, /takes a long burst/],
    [duel({}, { status: { cover: 'invisible' } }), 'rifle', {}, /out of sight/],
  ])('is barred until overruled: %#', (fight, weapon, changes, why) => {
    expect(unmet(fight, weapon, changes)).toEqual([expect.stringMatching(why)])
    expect(refusalOf(planAttack(fight, attackIn(fight, weapon, changes), rules))).toMatch(why)
    expect(who(attacked(fight, weapon, changes, 20), 'b').status.targeted).toBe(true)
  })

  it.each([
    [{ targetId: 'a' }, /itself/],
    [{ targetId: null }, /Choose a target/],
    [{ weaponUid: 'smg' }, /does not have/],
    [{ distance: -1 }, /negative/],
  ])('is impossible with %j, even overruled', (changes, why) => {
    expect(refusalOf(planAttack(duel(), attackIn(duel(), 'rifle', changes), rules), true)).toMatch(why)
  })

  it('comes twice with a fire order, and once per weapon for a vehicle', () => {
    const fired = attacked(duel(), 'rifle', {}, 20)
    expect(unmet({ ...fired, flow: { ...fired.flow, phase: 'secondFire' } }, 'rifle')).toEqual([])
    const armor = attacked(table('firstFire', tank('a'), soldier('b')), 'smg', {}, 20)
    expect([unmet(armor, 'smg').length, unmet(armor, 'gun').length]).toEqual([1, 0])
  })
})

describe('a blow', () => {
  it('tests C, passes over cover, and engages both figures', () => {
    const fight = duel(
      { weapons: ['knife'], combat: 12, status: { ran: true } },
      { status: { cover: 'high', posture: 'kneeling' } },
      'melee',
    )
    expect(neededFor(testOf(scene(fight, 'knife'))).value).toBe(12 + 3 - 3 + 4)
    const after = attacked(fight, 'knife', {}, 16, 10, 1)
    expect(who(after, 'b').sheet.state.wounds).toEqual([{ damage: 2, location: 'body' }])
    expect(after.flow.contacts).toEqual([['a', 'b']])
  })

  it('needs no test against the unconscious', () => {
    const after = attacked(duel({}, { state: { condition: 'unconscious' } }, 'melee'), null, {}, 20)
    expect(who(after, 'b').sheet.state.wounds).toEqual([{ damage: 2, location: 'head' }])
  })
})

it('lists a figure’s ways of attacking, with their odds', () => {
  const options = attackOptions(duel({ weapons: ['smg'] }), 'a', 'b', rules, 30)
  expect(options.map(({ label, odds }) => [say(label), odds.hitChance])).toEqual([
    ['smg', 0.35],
    ['smg, long burst', 0.45],
    ['Bare hands', 0.5],
  ])
})
