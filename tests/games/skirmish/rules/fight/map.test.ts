import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { withStatus } from '@/core/fight/fighters'
import { removeFighter } from '@/core/fight/setup'
import { loadGame } from '@/core/game/registry'
import { withoutFeatureNames } from '@/core/map/feature-name'
import { Geometry } from '@/core/map/geometry'
import { distance } from '@/core/map/plane'
import { withPlacesInSight } from '@/core/secrets/map-secrets'
import { planBlast, planOwnBlast } from '@/games/skirmish/rules/fight/blast'
import { caughtIds, exposureOf, impactOf, withImpact } from '@/games/skirmish/rules/fight/map/blasts'
import { planTraverse, traverseTowards } from '@/games/skirmish/rules/fight/map/faces'
import { sighted } from '@/games/skirmish/rules/fight/map/line-of-fire'
import { driveTo, marchTo } from '@/games/skirmish/rules/fight/map/route'
import { plainCheck } from '@/games/skirmish/rules/fight/morale'
import { plainDrive, plainMarch } from '@/games/skirmish/rules/fight/movement'
import { planDisembark, planEmbark, putOut } from '@/games/skirmish/rules/fight/passengers'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import { explode, planAbandon } from '@/games/skirmish/rules/fight/vehicle-damage'
import { readyMaps } from '@/games/skirmish/rules/maps'
import { outline } from '@/games/skirmish/rules/outline'
import { box, feature, mapOf, placed, wall } from '@tests/support/maps'
import { attackIn, played, rules, say, soldier, table, tank, who } from '@tests/support/skirmish-fight'

// A soldier's base is 2.5 cm across, and a large vehicle's 8.
const on = (phase, figures, places, ...features) =>
  placed(table(phase, ...figures), mapOf(features, { game: 'skirmish', width: 150, height: 80 }), places)
const obstacle = (x, height, material = 'sandbags') =>
  feature('cover', [x, 0, x, 80], { strength: 1, height, material })
const ground = (going, ...corners) => feature('ground', box(...corners), { going })

const seen = (fight, weaponUid = 'rifle', stated = {}, targetId = 'b') =>
  sighted(fight, { attackerId: 'a', targetId, weaponUid }, rules, stated)
const planOf = (fight, ...rest) => planAttack(fight, seen(fight, ...rest).attack, rules)
const unmet = (plan) => plan.unmet.map((it) => say(it))
const duel = (x, ...features) =>
  on('firstFire', [soldier('a'), soldier('b')], { a: [10, 40], b: [x, 40] }, ...features)

describe('a move', () => {
  const walker = (status = {}, ...features) =>
    on(
      'movement',
      [soldier('a', { status: { order: 'move', ...status } }), soldier('b')],
      { a: [10, 40], b: [60, 40] },
      ...features,
    )
  const route = (fight, x, y = 40, stated = {}) =>
    marchTo(fight, { ...plainMarch(who(fight, 'a')), ...stated }, { x, y }, rules)

  it.each([
    [{}, 10, 'Walk: 10 cm of 10'],
    [{}, 10.5, 'Run: 10.5 cm of 20'],
    [{}, 30, 'Sprint: 30 cm of 30'],
    [{ order: 'moveFire' }, 5.5, 'Run: 5.5 cm of 10'],
    [{ order: 'moveFire' }, 15, 'Sprint: 15 cm of 15'],
    [{ posture: 'prone' }, 8, 'Crawl: 8 cm of 8'],
    [{ posture: 'prone', order: 'moveFire' }, 4, 'Crawl: 4 cm of 4'],
  ])('takes its pace from the order and the posture: %o, %d cm', (status, cm, pace) => {
    const { notes, plan } = route(walker(status), 10 + cm)
    expect([say(notes[0]), unmet(plan)]).toEqual([pace, []])
    expect(who(played(plan).fight, 'a')).toMatchObject({
      place: { x: 10 + cm, y: 40 },
      status: { moved: cm },
    })
  })

  it('goes no farther than a sprint', () =>
    expect(unmet(route(walker(), 40.5).plan)).toEqual(['a cannot cover more than 30 cm']))

  it.each([
    ['rough ground', ground('rough', 15, 0, 18, 80), [true, true, false]],
    ['a low obstacle', obstacle(15, 1), [true, true, false]],
    ['difficult ground', ground('difficult', 15, 0, 18, 80), [true, false, false]],
    ['impassable ground', ground('impassable', 15, 0, 18, 80), [false, false, false]],
    ['a wall', wall(15, 0, 15, 80), [false, false, false]],
  ])('may walk, run or sprint across %s', (_, across, allowed) =>
    expect([20, 30, 40].map((x) => route(walker({}, across), x).plan.unmet.length === 0)).toEqual(allowed),
  )

  it('goes round a marsh that it could not run through', () => {
    const { points, plan } = route(walker({}, ground('difficult', 15, 38, 19, 42)), 26)
    expect([points.length > 2, unmet(plan)]).toEqual([true, []])
  })

  it('jumps a medium obstacle, and climbs a high one', () => {
    const crosses = (height) =>
      ['move', 'jump', 'climb'].map(
        (manoeuvre) => route(walker({}, obstacle(15, height)), 20, 40, { manoeuvre }).plan.unmet.length === 0,
      )
    expect(crosses(1.5)).toEqual([false, true, true])
    expect(crosses(2.5)).toEqual([false, false, true])
  })

  it('goes up or down one floor as its manoeuvre, and climbs more (Séquence)', () => {
    const allowed = (level, ...corners) =>
      ['move', 'stairs', 'climb'].map((manoeuvre) => {
        const fight = walker({}, feature('level', box(...corners), { level }))
        return route(fight, 20, 40, { manoeuvre }).plan.unmet.length === 0
      })
    expect(allowed(1, 15, 0, 40, 80)).toEqual([false, true, true])
    expect(allowed(1, 0, 0, 15, 80)).toEqual([false, true, true])
    expect(allowed(2, 15, 0, 40, 80)).toEqual([false, false, true])
    expect(allowed(1, 0, 0, 40, 80)).toEqual([true, true, true])
  })

  it('goes round a knoll that it would have to climb', () => {
    const { points, plan } = route(walker({}, feature('level', box(15, 38, 19, 42), { level: 1 })), 26)
    expect([points.length > 2, unmet(plan)]).toEqual([true, []])
  })

  it('stops against the enemy that it is dropped on, as a charge', () => {
    const start = on('movement', walker().fighters, { a: [10, 40], b: [30, 40] })
    const { fight } = played(route(start, 30).plan)
    expect([who(fight, 'a').place.x, fight.flow.contacts]).toEqual([27.5, [['a', 'b']]])
    expect(seen(fight, null).attack.ticks).toContain('melee.charging')
  })

  it('does not bring a hesitant soldier nearer to the enemy', () => {
    expect(unmet(route(walker({ stress: 1 }), 15).plan)).toEqual(['a will not approach the enemy'])
    expect(unmet(route(walker({ stress: 1 }), 5).plan)).toEqual([])
  })

  it('makes a moving target', () => {
    const { fight } = played(route(walker(), 35).plan)
    const shot = sighted(fight, { attackerId: 'b', targetId: 'a', weaponUid: 'rifle' }, rules)
    expect(shot.attack.ticks).toContain('shot.moved21')
  })

  it('leaves a soldier free to turn, except after a sprint', () => {
    const shotAfter = (cm) => {
      const start = on('movement', walker({ order: 'moveFire' }).fighters, { a: [30, 40], b: [60, 40] })
      const { fight } = played(route(start, 30 - cm).plan)
      return planOf({ ...fight, flow: { ...fight.flow, phase: 'secondFire' } })
    }
    expect(unmet(shotAfter(10))).toEqual([])
    expect(who(played(shotAfter(10), 20).fight, 'a').place.facing).toBe(0)
    expect(unmet(shotAfter(11))).toEqual(['After a sprint, the target must be in the front 180°'])
  })
})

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

describe('a vehicle', () => {
  const facing = (heading, turret = 0) =>
    on('firstFire', [soldier('a', { weapons: ['gun'] }), tank('b', { status: { turret } })], {
      a: [10, 40],
      b: [50, 40, heading],
    })
  const driver = (fields = {}, ...features) =>
    on(
      'movement',
      [tank('a', { ...fields, status: { order: 'move', ...fields.status } }), soldier('b')],
      { a: [20, 40, 0], b: [20, 75] },
      ...features,
    )
  const drive = (fight, x, y) => driveTo(fight, plainDrive(who(fight, 'a')), { x, y }, rules).plan

  it.each([
    [180, 'front', 'square'],
    [0, 'rear', 'square'],
    [90, 'right', 'square'],
    [270, 'left', 'square'],
    [134, 'right', 'square'],
    [135, 'right', 'glancing'],
    [150, 'front', 'square'],
  ])('heading %d° is struck on its %s, %s', (heading, side, angle) =>
    expect(seen(facing(heading), 'gun').attack).toMatchObject({ facing: side, angle }),
  )

  it('is struck on the side that its turret shows, if the table says the turret', () => {
    const { attack, facts } = seen(facing(180, 40), 'gun', { facing: 'turretLeft' })
    expect([attack.angle, say(facts.at(-1).message)]).toEqual(['glancing', 'Turret left (50° off square)'])
  })

  it('turns its turret 90° a manoeuvre, and fires where it points', () => {
    const start = driver({ status: { order: 'moveFire' } })
    const shoot = (fight, weapon) =>
      unmet(planOf({ ...fight, flow: { ...fight.flow, phase: 'secondFire' } }, weapon))
    expect(shoot(start, 'gun')).toEqual(['The target is outside the turret’s 30°'])
    expect(traverseTowards(start, 'a', { x: 0, y: 41 }, rules)).toBe(90)
    expect([90, 91].map((by) => planTraverse(start, 'a', by, rules).unmet.length)).toEqual([0, 1])
    const { fight } = played(planTraverse(start, 'a', 90, rules))
    expect(planTraverse(fight, 'a', 10, rules).unmet).toHaveLength(1)
    expect([shoot(fight, 'gun'), shoot(fight, 'rifle')]).toEqual([
      [],
      ['The target is outside the hull’s front 90°'],
    ])
  })

  it('does not tell the players where its turret points while it is out of their sight', async () => {
    await loadGame('skirmish')
    expect(who(withPlacesInSight(facing(180, 40), new Map()), 'b').status.turret).toBeUndefined()
  })

  it('turns in an arc', () => {
    // A quarter of a circle of radius 12 is 18.8 cm.
    const plan = drive(driver({ tracked: false }), 32, 52)
    expect(unmet(plan)).toEqual([])
    expect(who(played(plan).fight, 'a')).toMatchObject({
      place: { x: 32, y: 52, facing: 90 },
      status: { speed: 18.8 },
    })
    expect(unmet(drive(driver({ tracked: false }), 25, 45))).toEqual([
      'Too tight a turn: it needs a radius of 10 cm',
    ])
  })

  it('pivots if it is tracked, at up to 20 cm', () => {
    const moving = driver({ status: { speed: 10 } })
    expect(unmet(drive(moving, 5, 40))).toEqual([])
    expect(who(played(drive(moving, 5, 40)).fight, 'a').place.facing).toBe(180)
    expect([drive(moving, 8, 24), drive(moving, 7, 23)].map((it) => it.unmet.length)).toEqual([0, 1])
  })

  it('crosses a low obstacle only on tracks', () =>
    expect(
      [true, false].map((tracked) => unmet(drive(driver({ tracked }, obstacle(30, 1)), 38, 40))),
    ).toEqual([[], ['The way is blocked']]))

  it('takes aboard a soldier within 5 cm, and sets him down clear of its hull', () => {
    const figures = [soldier('a', { status: { order: 'move' } }), tank('a2', { passengers: 2 })]
    const board = (x) => planEmbark(on('movement', figures, { a: [x, 40], a2: [50, 40] }), 'a', 'a2')
    expect([39.75, 39].map((x) => unmet(board(x)))).toEqual([[], ['a2 is more than 5 cm away']])
    const aboard = played(board(40)).fight
    for (const plan of [planDisembark(aboard, 'a'), planAbandon(aboard, 'a2')])
      expect(distance(who(played(plan).fight, 'a').place, { x: 50, y: 40 })).toBeGreaterThan(5.25)
  })

  it('sets its passengers down clear of its hull, each other and a wall, however they leave', async () => {
    await loadGame('skirmish')
    const seat = { vehicleId: 'a3', role: 'passenger' }
    const riders = ['a', 'a2'].map((id) => ({ ...soldier(id), seat }))
    const aboard = on('movement', [...riders, tank('a3')], { a3: [50, 40] }, wall(0, 33.2, 150, 33.2))
    for (const fight of [
      removeFighter(aboard, 'a3'),
      explode(aboard, 'a3', rules).fight,
      putOut(putOut(aboard, 'a'), 'a2'),
    ]) {
      const places = riders.map(({ id }) => who(fight, id).place)
      expect(distance(...places)).toBeGreaterThanOrEqual(2.5)
      for (const place of places) {
        expect(distance(place, { x: 50, y: 40 })).toBeGreaterThanOrEqual(5.25)
        expect(place.y - 33.2).toBeGreaterThanOrEqual(1.25)
      }
    }
  })

  it('explodes for 10, less 2 a centimetre from its hull', () => {
    const start = on('firstFire', [soldier('a'), soldier('a2'), tank('b')], {
      a: [41.75, 40],
      a2: [50, 51],
      b: [50, 40],
    })
    const { fight } = explode(start, 'b', rules)
    expect(caughtIds(fight)).toEqual(['a'])
    const victim = { id: 'a', ...exposureOf(fight, who(fight, 'a'), rules) }
    expect(
      who(played(planBlast(fight, [victim], rules), 10, 1).fight, 'a').sheet.state.wounds[0].damage,
    ).toBe(4)
  })
})

describe('morale', () => {
  const check = (figures, places, ...features) =>
    plainCheck(on('morale', [soldier('a'), ...figures], { a: [10, 40], ...places }, ...features), 'a')

  it('is tested for an identified enemy within 30 cm', () => {
    expect([42.5, 43].map((x) => check([soldier('b')], { b: [x, 40] }).reasons)).toEqual([['enemyClose'], []])
    expect(check([soldier('b')], { b: [30, 40] }, wall(20, 0, 20, 80)).reasons).toEqual([])
    expect(check([{ ...soldier('b'), hidden: true }], { b: [30, 40] }).reasons).toEqual([])
  })

  it('is tested for working enemy armour within 50 cm', () => {
    expect([65.25, 66].map((x) => check([tank('b')], { b: [x, 40] }).reasons)).toEqual([['armorClose'], []])
    expect(check([tank('b', { state: { destroyed: true } })], { b: [60, 40] }).reasons).toEqual([])
  })

  it('puts first those within 20 cm of enemy armour, and those over 20 cm from a leader', () => {
    expect([35.25, 36].map((x) => check([tank('b')], { b: [x, 40] }).nearArmor)).toEqual([['a'], []])
    const sergeant = soldier('a2', { rank: 'nco' })
    expect([32.5, 33].map((x) => check([sergeant], { a2: [x, 40] }).leaderless)).toEqual([[], ['a']])
    const fight = on('morale', [soldier('a'), sergeant], { a: [10, 40], a2: [15, 40] })
    expect(plainCheck(withStatus(fight, 'a2', { stress: 2 }), 'a').leaderless).toContain('a')
  })

  it('leaves it to the table how far a leader is who is not on the map', () =>
    expect(check([soldier('a2', { rank: 'nco' })], {}).leaderless).toEqual([]))
})

it('gives an older campaign the map’s table', () => {
  const tables = Object.fromEntries(Object.entries(rules.tables).filter(([key]) => !key.startsWith('map.')))
  expect(outline.rulesetSchema.parse({ ...rules, tables })).toEqual(rules)
})

it('ships valid maps, and a sample with everyone clear of the walls', () => {
  for (const layout of readyMaps('fr')) expect(mapOf([], layout).features).toEqual(layout.features)
  const { records } = JSON.parse(readFileSync('resources/examples/skirmish.matricule', 'utf8'))
  const [map, fight] = ['map', 'fight'].map((type) => records.find((it) => it.type === type).data)
  expect(map).toMatchObject(readyMaps('en')[0])
  expect(fight.fighters.filter(({ place }) => new Geometry(map).canStand(place, 1.25))).toHaveLength(18)
})
