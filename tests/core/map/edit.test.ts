import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  doorwayOn,
  reshaped,
  restacked,
  shifted,
  withFeature,
  withoutPoint,
  withPoint,
  withPointMoved,
} from '@/core/map/edit'
import { Geometry } from '@/core/map/geometry'
import { mapSchema, withDoors } from '@/core/map/map'
import { featureAt, snapped } from '@/core/map/nearest'
import { ahead, bearing, between, distance, lengthOf, tidy } from '@/core/map/plane'
import { rescaled, scaleRange } from '@/core/map/scale'

const at = (x, y) => ({ x, y })
const pointsOf = (written) => written.split(' ').map((pair) => at(...pair.split(',').map(Number)))
const written = ({ points }) => points.map(({ x, y }) => `${x},${y}`).join(' ')
const wall = (points, id = 'wall') => ({
  id,
  name: '',
  kind: 'wall',
  points: pointsOf(points),
  blocksSight: true,
})
const door = (points) => ({ id: 'door', name: '', kind: 'door', points: pointsOf(points), open: false })
const hill = (points, id = 'hill') => ({ id, name: '', kind: 'level', points: pointsOf(points), level: 1 })
const mapOf = (features, kind = 'square') => ({
  ...{ game: 'halo', campaignId: 'campaign', name: '', pictureId: null },
  ...{ width: 40, height: 30, grid: { kind, size: 2 }, features },
})
const ROOM = '2,2 10,2 10,8 2,8 2,2'
const newId = () => 'piece'

describe('a door', () => {
  it.each([
    ['the middle of a wall', '0,0 10,0', '4,0 6,0', ['0,0 4,0', '6,0 10,0']],
    ['a wall, drawn the other way', '0,0 10,0', '6,0 4,0', ['0,0 4,0', '6,0 10,0']],
    ['the end of a wall', '0,0 10,0', '8,0 12,0', ['0,0 8,0']],
    ['a whole wall', '4,0 6,0', '4,0 6,0', []],
    ['two stretches in line', '0,0 5,0 10,0', '4,0 6,0', ['0,0 4,0', '6,0 10,0']],
    ['a room, which stays one wall', ROOM, '10,4 10,6', ['10,6 10,8 2,8 2,2 10,2 10,4']],
    ['nothing of a wall that it crosses', '0,0 10,0', '5,-1 5,1', ['0,0 10,0']],
    ['nothing of a wall beside it', '0,0 10,0', '4,1 6,1', ['0,0 10,0']],
  ])('cuts %s', (_, line, doorway, left) => {
    expect(withFeature([wall(line)], door(doorway), newId).map(written)).toEqual([...left, doorway])
  })

  it('fits its wall, and keeps to the grid', () => {
    const stretch = pointsOf('2,2 10,2')
    expect(doorwayOn(stretch, at(5.3, 2.2), 2, 1)).toEqual(pointsOf('4,2 6,2'))
    expect(doorwayOn(stretch, at(9.9, 2), 2, 1)).toEqual(pointsOf('8,2 10,2'))
    expect(doorwayOn(stretch, at(5, 2), 20, 1)).toEqual(stretch)
  })

  it('leaves no gap in a slanted wall while closed, and lets sight through once open', () => {
    const spot = fc
      .record({ x: fc.integer({ min: 0, max: 4000 }), y: fc.integer({ min: 0, max: 3000 }) })
      .map(({ x, y }) => at(x / 100, y / 100))
    const share = fc.integer({ min: 0, max: 100 }).map((it) => it / 100)
    fc.assert(
      fc.property(spot, spot, share, (a, b, where) => {
        fc.pre(distance(a, b) > 3)
        const points = doorwayOn([a, b], between(a, b, where), 2, 0)
        const features = withFeature([{ ...wall('0,0'), points: [a, b] }], { ...door('0,0'), points }, newId)
        expect(features.reduce((sum, it) => sum + lengthOf(it.points), 0)).toBeCloseTo(distance(a, b), 1)
        const across = (point) => [90, -90].map((turn) => ahead(point, bearing(a, b) + turn, 1))
        for (const post of points) expect(new Geometry(mapOf(features)).canSee(...across(post))).toBe(false)
        expect(new Geometry(withDoors(mapOf(features), ['door'])).canSee(...across(between(...points)))).toBe(
          true,
        )
      }),
      { seed: 7 },
    )
  })
})

describe('a shape', () => {
  it('drops repeated points, and is nothing with too few', () => {
    expect(written(reshaped(hill('0,0'), pointsOf('0,0 4,0 4,0 4,4 0,0')))).toBe('0,0 4,0 4,4')
    expect(reshaped(hill('0,0'), pointsOf('0,0 4,0 0,0'))).toBeNull()
    expect(reshaped(wall('0,0'), pointsOf('1,1 1,1'))).toBeNull()
  })

  it('stays closed when the corner where it starts moves or goes', () => {
    expect(written(withPointMoved(wall(ROOM), at(2, 2), at(0, 0)))).toBe('0,0 10,2 10,8 2,8 0,0')
    expect(written(withoutPoint(wall(ROOM), at(2, 2)))).toBe('10,2 10,8 2,8 10,2')
  })

  it('gains a corner on its nearest side, the closing one included', () => {
    expect(written(withPoint(hill('0,0 8,0 8,8 0,8'), at(1, 4)))).toBe('0,0 8,0 8,8 0,8 1,4')
    expect(written(withPoint(door('0,0 2,0'), at(1, 0)))).toBe('0,0 2,0')
  })

  it('keeps the points that it cannot do without', () => {
    expect(written(withoutPoint(hill('0,0 8,0 8,8'), at(8, 0)))).toBe('0,0 8,0 8,8')
    expect(written(withPointMoved(door('0,0 2,0'), at(0, 0), at(2, 0)))).toBe('0,0 2,0')
  })

  it('moves with others, and stops at the edge of the map', () => {
    const moved = shifted([wall('2,2 6,2'), wall('30,20 36,20')], at(10, -5), mapOf([]))
    expect(moved.map(written)).toEqual(['6,0 10,0', '34,18 40,18'])
  })
})

describe('the pointer', () => {
  const features = [hill('0,0 20,0 20,20 0,20'), hill('0,0 12,0 12,12 0,12', 'top'), wall('3.3,5 3.3,15')]

  it('finds a line before the area under it, and the top area before the other', () => {
    const found = (all, point) => featureAt(all, point, 0.5)?.id
    expect([at(3.6, 8), at(8, 8), at(16, 16), at(30, 25)].map((it) => found(features, it))).toEqual([
      'wall',
      'top',
      'hill',
      undefined,
    ])
    expect(found(restacked(features, new Set(['top']), 'bottom'), at(8, 8))).toBe('hill')
  })

  it('snaps to a point, else along a wall, else to half squares, and stays on the map', () => {
    const snaps = [at(3.1, 5.3), at(3.1, 9.2), at(25.4, 7.6), at(-3, 50)].map((it) =>
      snapped(it, mapOf(features), 0.5),
    )
    expect(snaps).toEqual(pointsOf('3.3,5 3.3,9 25,8 0,30'))
    expect(snapped(at(25.4, 7.6), mapOf([], 'none'), 0.5)).toEqual(at(25.4, 7.6))
  })

  it('snaps to the centre or a corner of a hex', () => {
    const map = mapOf([], 'hex')
    expect(snapped(at(1.1, 1.2), map, 0.5)).toEqual(tidy(at(1, 2 / Math.sqrt(3))))
    expect(snapped(at(1.9, 1.7), map, 0.5).y).toBeCloseTo(Math.sqrt(3), 2)
  })
})

it('rescales a drawing with its squares, and gives a valid map at both ends of its range', () => {
  const map = mapOf([wall('2,2 10,2')])
  expect(rescaled(map, 1.5)).toMatchObject({
    width: 60,
    height: 45,
    grid: { size: 3 },
    features: [wall('3,3 15,3')],
  })
  expect(rescaled(mapOf([], 'hex'), 1.5).grid.size).toBe(2)
  for (const factor of Object.values(scaleRange(map)))
    expect(mapSchema.safeParse(rescaled(map, factor)).error).toBeUndefined()
})
