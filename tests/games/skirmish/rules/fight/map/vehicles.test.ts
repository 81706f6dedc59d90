import { describe, expect, it } from 'vitest'
import { removeFighter } from '@/core/fight/setup'
import { loadGame } from '@/core/game/registry'
import { distance } from '@/core/map/plane'
import { withPlacesInSight } from '@/core/secrets/map-secrets'
import { planBlast } from '@/games/skirmish/rules/fight/blast'
import { caughtIds, exposureOf } from '@/games/skirmish/rules/fight/map/blasts'
import { planTraverse, traverseTowards } from '@/games/skirmish/rules/fight/map/faces'
import { driveTo } from '@/games/skirmish/rules/fight/map/route'
import { plainDrive } from '@/games/skirmish/rules/fight/movement'
import { planDisembark, planEmbark, putOut } from '@/games/skirmish/rules/fight/passengers'
import { explode, planAbandon } from '@/games/skirmish/rules/fight/vehicle-damage'
import { wall } from '@tests/support/maps'
import { played, rules, say, soldier, tank, who } from '@tests/support/skirmish-fight'
import { obstacle, on, planOf, seen, unmet } from '@tests/support/skirmish-map'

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
