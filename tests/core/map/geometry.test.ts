import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Geometry, survey } from '@/core/map/geometry'
import { centreOfHex, hexAt, hexesOf } from '@/core/map/grid'
import { distance, lengthOf, segmentsOf } from '@/core/map/plane'
import { box, feature, mapOf, wall } from '@tests/support/maps'

const SEEDED = { seed: 117, numRuns: 150 }
const SIDE = 20
const COSTS = { going: { open: 1, rough: 1.5, difficult: 2 }, cover: 1, climb: 3 }
const at = (x, y) => ({ x, y })
const geometryOf = (features) => new Geometry(mapOf(features, { width: SIDE, height: SIDE }))

// Whole numbers make joints, grazes and overlaps common, and let the reference be exact.
const whole = fc.integer({ min: 0, max: SIDE })
const corner = fc.record({ x: whole, y: whole })
const anywhere = fc.record({
  x: fc.double({ min: 0, max: SIDE, noNaN: true }),
  y: fc.double({ min: 0, max: SIDE, noNaN: true }),
})
const walls = fc.array(fc.array(corner, { minLength: 2, maxLength: 4 }), { maxLength: 8 })
const drawn = (lines) => lines.map((points) => wall(...points.flatMap(({ x, y }) => [x, y])))

/** The textbook test, with no index and no thickness. */
function touches([a, b], [c, d]) {
  const turn = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x))
  const isOn = (p, q, r) =>
    turn(p, q, r) === 0 && (r.x - p.x) * (r.x - q.x) <= 0 && (r.y - p.y) * (r.y - q.y) <= 0
  const crosses = turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0
  return crosses || isOn(a, b, c) || isOn(a, b, d) || isOn(c, d, a) || isOn(c, d, b)
}
const isBlocked = (lines, line) => lines.flatMap((it) => segmentsOf(it)).some((it) => touches(line, it))

describe('sight', () => {
  it('is what a test against every wall gives', () => {
    fc.assert(
      fc.property(walls, corner, corner, (lines, a, b) => {
        expect(geometryOf(drawn(lines)).canSee(a, b)).toBe(!isBlocked(lines, [a, b]))
      }),
      { ...SEEDED, numRuns: 1000 },
    )
  })

  it('is mutual, whatever the terrain', () => {
    const others = [
      feature('ground', box(4, 4, 9, 8), { going: 'open', blocksSight: true }),
      feature('level', box(11, 9, 16, 15), { level: 1 }),
    ]
    fc.assert(
      fc.property(walls, anywhere, anywhere, (lines, a, b) => {
        const geometry = geometryOf([...drawn(lines), ...others])
        expect(geometry.canSee(a, b)).toBe(geometry.canSee(b, a))
      }),
      SEEDED,
    )
  })

  it('is the same whatever was asked before', () => {
    const geometry = geometryOf([wall(9.5, -1, 9.5, 21)])
    const points = Array.from({ length: 400 }, (_, index) => at(index % 20, Math.floor(index / 20)))
    // Far more lines than it keeps answers for.
    const wrong = points.flatMap((a) =>
      points.filter((b) => geometry.canSee(a, b) !== (a.x < 9.5 === b.x < 9.5)),
    )
    expect(wrong).toEqual([])
  })

  it('never passes through the joint of two walls', () => {
    const beyond = fc.double({ min: 0.01, max: 1, noNaN: true })
    fc.assert(
      fc.property(anywhere, anywhere, anywhere, anywhere, beyond, (one, joint, other, eye, share) => {
        const behind = at(joint.x + (joint.x - eye.x) * share, joint.y + (joint.y - eye.y) * share)
        expect(
          geometryOf(
            drawn([
              [one, joint],
              [joint, other],
            ]),
          ).canSee(eye, behind),
        ).toBe(false)
      }),
      SEEDED,
    )
  })

  it('goes through a window and an open door, and stops at a closed one', () => {
    const door = feature('door', [5, 0, 5, 4])
    const map = mapOf([door, feature('wall', [5, 4, 5, 8], { blocksSight: false })])
    expect(survey(map, []).canSee(at(0, 2), at(9, 2))).toBe(false)
    expect(survey(map, [door.id]).canSee(at(0, 2), at(9, 2))).toBe(true)
    expect(survey(map, []).canSee(at(0, 6), at(9, 6))).toBe(true)
    expect(survey(map, []).wallBetween(at(0, 6), at(9, 6))).toBeDefined()
  })

  it('reaches into smoke but not past it, and over a hill only from as high', () => {
    const smoke = geometryOf([feature('ground', box(5, 0, 8, 9), { going: 'open', blocksSight: true })])
    expect([smoke.canSee(at(0, 4), at(6, 4)), smoke.canSee(at(0, 4), at(12, 4))]).toEqual([true, false])
    const hill = geometryOf([feature('level', box(5, 0, 8, 9), { level: 1 })])
    expect(hill.canSee(at(0, 4), at(12, 4))).toBe(false)
    expect(hill.canSee({ ...at(0, 4), level: 1 }, at(12, 4))).toBe(true)
  })
})

describe('paths', () => {
  const centre = fc
    .record({ x: whole, y: whole })
    .map(({ x, y }) => at(Math.min(x, SIDE - 1) + 0.5, Math.min(y, SIDE - 1) + 0.5))

  /** Relaxes every step between the centres of one-metre cells until nothing improves. */
  function bruteForce(lines, from, to) {
    const best = new Map([[`${from.x} ${from.y}`, 0]])
    for (const queue = [from]; queue.length > 0;) {
      const a = queue.shift()
      for (const [dx, dy] of [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]))) {
        const b = at(a.x + dx, a.y + dy)
        const cost = best.get(`${a.x} ${a.y}`) + distance(a, b)
        const isBetter = cost < (best.get(`${b.x} ${b.y}`) ?? Infinity) - 1e-9
        if (!isBetter || Math.min(b.x, b.y) < 0 || Math.max(b.x, b.y) > SIDE || isBlocked(lines, [a, b]))
          continue
        best.set(`${b.x} ${b.y}`, cost)
        queue.push(b)
      }
    }
    return best.get(`${to.x} ${to.y}`) ?? Infinity
  }

  it('cross no wall, and are never longer than the best way from cell to cell', () => {
    fc.assert(
      fc.property(walls, centre, centre, (lines, from, to) => {
        fc.pre(!isBlocked(lines, [from, from]))
        const path = geometryOf(drawn(lines)).paths(COSTS).cheapest(from, to)
        expect(path?.cost ?? Infinity).toBeLessThanOrEqual(bruteForce(lines, from, to) + 1e-6)
        if (!path) return
        expect([path.points[0], path.points.at(-1)]).toEqual([from, to])
        expect(segmentsOf(path.points).filter((leg) => isBlocked(lines, leg))).toEqual([])
        expect(path.cost).toBeCloseTo(lengthOf(path.points))
      }),
      { ...SEEDED, numRuns: 60 },
    )
  })

  it('pay for ground, cover and climbing, and not for going down', () => {
    const paths = geometryOf([
      feature('ground', box(2, -1, 6, 21), { going: 'difficult' }),
      feature('cover', [8, 0, 8, 5, 8, 20], { strength: 3 }),
      feature('level', box(10, -1, 14, 21), { level: 2 }),
    ]).paths(COSTS)
    // 16 m, 4 of them twice over; 1 for the cover, crossed at its joint; two levels at 3.
    expect(paths.cheapest(at(0, 5), at(16, 5)).cost).toBeCloseTo(16 + 4 + 1 + 6)
    expect(paths.cheapest(at(12, 5), at(16, 5)).cost).toBeCloseTo(4)
  })

  it('take the bridge over a river, and find none into a closed room', () => {
    const geometry = geometryOf([
      feature('ground', box(8, -1, 12, 21), { going: 'impassable' }),
      feature('ground', box(7, 14, 13, 17), { going: 'open' }),
      wall(...box(1, 1, 4, 4), 1, 1),
    ])
    const { points } = geometry.paths(COSTS).cheapest(at(5, 8), at(15, 8))
    expect(Math.max(...points.map(({ y }) => y))).toBeGreaterThan(14)
    expect(geometry.paths(COSTS).cheapest(at(5, 8), at(2, 2))).toBeNull()
  })

  it('take something wide through no narrower gap', () => {
    const through = (gap) =>
      geometryOf([wall(10, -9, 10, 10), wall(10, 10 + gap, 10, 29)])
        .paths({ ...COSTS, width: 2 })
        .cheapest(at(5, 5), at(15, 5))
    expect([through(1.8), through(4)].map(Boolean)).toEqual([false, true])
  })

  it('go straight on until a wall or the budget stops them', () => {
    const paths = geometryOf([wall(10, 0, 10, 20)]).paths(COSTS)
    expect(paths.straightOn(at(2, 5), 0, 5).points.at(-1)).toEqual(at(7, 5))
    expect(paths.straightOn(at(2, 5), 0, 15).points.at(-1)).toEqual(at(9.75, 5))
  })

  it('offer a stop at every stride, as far as the budget goes', () => {
    const stops = geometryOf([])
      .paths(COSTS)
      .stopsAlong([at(0, 0), at(2, 0), at(2, 9)], 3, 1)
    expect(stops).toEqual([at(1, 0), at(2, 0), at(2, 1)])
  })
})

it('puts a point in the hex whose centre is nearest', () => {
  const hexes = hexesOf({ width: 30, height: 30, grid: { kind: 'hex', size: 2 } })
  fc.assert(
    fc.property(anywhere, ({ x, y }) => {
      const point = at(x + 4, y + 4)
      const nearest = Math.min(...hexes.map((it) => distance(centreOfHex(it, 2), point)))
      expect(distance(centreOfHex(hexAt(point, 2), 2), point)).toBeCloseTo(nearest, 2)
    }),
    SEEDED,
  )
})
