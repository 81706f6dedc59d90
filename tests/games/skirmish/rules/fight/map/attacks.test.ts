import { describe, expect, it } from 'vitest'
import { withoutFeatureNames } from '@/core/map/feature-name'
import { planBlast, planOwnBlast } from '@/games/skirmish/rules/fight/blast'
import { caughtIds, exposureOf, impactOf, withImpact } from '@/games/skirmish/rules/fight/map/blasts'
import { box, feature, wall } from '@tests/support/maps'
import { attackIn, played, rules, say, soldier, tank, who } from '@tests/support/skirmish-fight'
import { duel, obstacle, on, planOf, seen, unmet } from '@tests/support/skirmish-map'

describe('a shot', () => {
  it.each([
    [17.5, ['shot.shortRange'], 'Short range (5 cm, up to 5)'],
    [18, [], 'Distance: 5.5 cm'],
    [72.5, [], 'Distance: 60 cm'],
    [73, ['shot.longRange'], 'Long range (60.5 cm, beyond 60)'],
  ])('is measured from base to base, to x = %d', (x, ticks, why) => {
    const { attack, facts } = seen(duel(x))
    expect([attack.ticks, say(facts[0].message)]).toEqual([[...ticks, 'shot.fireOrder'], why])
  })

  it('is into a group when the target has a friend 2 cm away', () => {
    const isGroup = (y) =>
      seen(
        on('firstFire', [soldier('a'), soldier('b'), soldier('b2')], {
          a: [10, 40],
          b: [40, 40],
          b2: [40, y],
        }),
      ).attack.ticks.includes('shot.group')
    expect([isGroup(44.5), isGroup(45)]).toEqual([true, false])
  })

  it.each([
    [0.5, 'none'],
    [1, 'low'],
    [1.5, 'medium'],
    [2.5, 'high'],
    [4.5, 'invisible'],
  ])('meets an obstacle %d m high', (height, cover) => {
    const { attack } = seen(duel(40, obstacle(38, height)))
    expect([attack.shelter.cover, attack.ticks.includes('shot.obstacle')]).toEqual([cover, cover !== 'none'])
  })

  it('ignores a low obstacle far from the target or beyond it, but not a high one on the way', () => {
    const coverOf = (x, height) => seen(duel(40, obstacle(x, height))).attack.shelter.cover
    expect([coverOf(35.75, 1), coverOf(35, 1), coverOf(42, 1), coverOf(20, 2.5)]).toEqual([
      'low',
      'none',
      'none',
      'high',
    ])
  })

  it('loses the material’s worth on the zones that it protects', () => {
    // A hit, then a leg or the body: 4 − 2 for planks on the legs alone. E then holds on a 1.
    const damageAt = (location) =>
      who(played(planOf(duel(40, obstacle(38, 1, 'planks'))), 1, location, 1).fight, 'b').sheet.state
        .wounds[0].damage
    expect([damageAt(3), damageAt(10)]).toEqual([2, 4])
  })

  it('cannot see through a wall, and is screened by a vehicle', () => {
    expect(unmet(planOf(duel(40, wall(20, 0, 20, 80))))).toEqual([
      'b is out of sight: only blind fire can hit',
    ])
    const figures = [soldier('a'), soldier('b'), tank('b2')]
    const fight = on('firstFire', figures, { a: [10, 40], b: [40, 40], b2: [30, 40] })
    expect(seen(fight).attack.shelter).toEqual({ cover: 'high', material: 'steel' })
  })

  it('takes the table’s word over the map’s', () => {
    const stated = { distance: 70, shelter: { cover: 'none', material: null } }
    const plan = planOf(duel(40, obstacle(38, 1)), 'rifle', stated)
    // T 10, −3 for the order and +6 for long range.
    expect(plan.hitChance).toBe(7 / 20)
    expect(
      played(plan, 20)
        .reports[0].events.map(({ message }) => say(message))
        .join(),
    ).not.toContain('obstacle')
  })

  it('logs the obstacle under a name that the players’ log drops', () => {
    const { events } = played(planOf(duel(40, { ...obstacle(38, 1), name: 'Ambush' })), 20).reports[0]
    expect(say(events[1].message)).toBe('Low obstacle (behind: Ambush, 1 m, Sandbags)')
    expect(say(withoutFeatureNames(events[1].message))).toBe('Low obstacle (behind: cover, 1 m, Sandbags)')
  })

  it('is stated by hand when a figure is not on the map', () => {
    const fight = on('firstFire', [soldier('a'), soldier('b', { status: { cover: 'low' } })], { a: [10, 40] })
    expect(seen(fight)).toEqual({ attack: attackIn(fight, 'rifle'), facts: [] })
  })
})

describe('a blow', () => {
  const melee = (b, ...features) => on('melee', [soldier('a'), soldier('b')], { a: [10, 40], b }, ...features)
  const ticks = (fight) => seen(fight, null).attack.ticks

  it('needs the bases to touch', () => {
    expect(unmet(planOf(melee([12.5, 40, 180]), null))).toEqual([])
    expect(unmet(planOf(melee([14, 40, 180]), null))).toEqual(['The bases are not in contact (1.5 cm)'])
  })

  it('comes from behind, over an obstacle, or from below', () => {
    expect([0, 45, 50, 180].map((facing) => ticks(melee([12.5, 40, facing])))).toEqual([
      ['melee.behind'],
      ['melee.behind'],
      [],
      [],
    ])
    expect(ticks(melee([12.5, 40, 180], obstacle(11, 1)))).toEqual(['melee.obstacle'])
    expect(ticks(melee([12.5, 40, 180], feature('level', box(11, 0, 30, 80), { level: 1 })))).toEqual([
      'melee.higher',
    ])
  })
})

describe('a grenade or a shell', () => {
  const thrower = (posture = 'standing', others = {}, ...features) =>
    on(
      'firstFire',
      [
        soldier('a', { weapons: ['grenade', 'sticky', 'mortar'], status: { posture } }),
        ...Object.keys(others).map((id) => soldier(id)),
      ],
      { a: [10, 40], ...others },
      ...features,
    )
  const at = (fight, weapon, x, y = 40) => planOf(fight, weapon, { point: { x, y } }, null)

  it.each([
    ['grenade', 'standing', 25],
    ['grenade', 'kneeling', 20],
    ['grenade', 'prone', 15],
    ['sticky', 'standing', 15],
    ['sticky', 'kneeling', 10],
    ['sticky', 'prone', 5],
  ])('%s, %s, reaches %d cm', (weapon, posture, cm) =>
    expect([cm, cm + 0.5].map((it) => at(thrower(posture), weapon, 11.25 + it).unmet.length)).toEqual([0, 1]),
  )

  it('reaches 10 cm less for each floor up', () => {
    const fight = thrower('standing', {}, feature('level', box(20, 0, 60, 80), { level: 1 }))
    expect([15, 16].map((cm) => at(fight, 'grenade', 11.25 + cm).unmet.length)).toEqual([0, 1])
  })

  it('lands where the deviation dice say, as the thrower sees it', () => {
    // Thrown down the map, so his right is the map's left. 10: 3 steps right. 1: 5 steps long.
    expect(impactOf(played(at(thrower(), 'grenade', 10, 60), 20, 10, 1).fight)).toMatchObject({ x: 7, y: 65 })
    // A mortar's first shot, 6 cm a step. 3: 1 step left. 14: 2 steps short.
    expect(impactOf(played(at(thrower(), 'mortar', 80), 3, 14).fight)).toMatchObject({ x: 68, y: 34 })
  })

  it('is stopped by a wall, unless it is a mortar’s', () => {
    const fight = thrower('standing', {}, wall(32, 0, 32, 80))
    expect(impactOf(played(at(fight, 'grenade', 30), 20, 5, 1).fight).x).toBe(31.75)
    expect(unmet(at(fight, 'grenade', 34))).toEqual(['The point aimed at is out of sight'])
    expect(unmet(at(fight, 'mortar', 34))).toEqual([])
  })

  it('catches those within its radius and on its side of a wall, and shakes those within 20 cm', () => {
    const others = { b: [33.25, 40], b2: [30, 46.5], b3: [30, 36], a2: [30, 61.25] }
    const { fight } = played(at(thrower('standing', others, wall(25, 38, 35, 38)), 'grenade', 30), 1)
    expect(caughtIds(fight)).toEqual(['b'])
    const victim = { id: 'b', ...exposureOf(fight, who(fight, 'b'), rules) }
    // 6, less 2 for 2 cm, to the body.
    const after = played(planBlast(fight, [victim], rules), 10, 1).fight
    expect(who(after, 'b').sheet.state.wounds).toEqual([{ damage: 4, location: 'body' }])
    expect(who(after, 'a2').status).toMatchObject({ explosions: 1, targeted: false })
  })

  it('does not lend its point to the next explosion', () => {
    const old = withImpact(thrower(), { x: 12, y: 40 }, 5)
    expect(
      impactOf(played(planOwnBlast(old, { name: 'Mine', damage: 6, radius: 5 }, rules)).fight),
    ).toBeNull()
  })
})
