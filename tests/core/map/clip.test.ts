import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { apart, areaBetween, hiddenAreas, isWithin, withArea, withoutArea } from '@/core/map/areas'
import { clipLine, clipOutline } from '@/core/map/clip'
import { ahead, between, distanceToSegment, isInside, segmentsOf, tidy } from '@/core/map/plane'

const point = fc.record({ x: fc.integer({ min: 0, max: 20 }), y: fc.integer({ min: 0, max: 20 }) })
const area = fc.tuple(point, point).map(([a, b]) => areaBetween(a, b))
const areas = fc.array(area, { maxLength: 5 }).map(apart)
/** A star, which never crosses itself; or a box, whose edges fall on those of the areas. */
const outline = fc.oneof(
  fc
    .array(fc.integer({ min: 1, max: 10 }), { minLength: 4, maxLength: 12 })
    .map((radii) => radii.map((it, at) => tidy(ahead({ x: 10, y: 10 }, (360 * at) / radii.length, it)))),
  fc.tuple(point, point).map(([a, b]) => [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }]),
)
const PROBES = Array.from({ length: 400 }, (_, at) => ({
  x: (at % 20) + 0.37,
  y: Math.floor(at / 20) + 0.61,
}))
const isNear = (at, points, closed) =>
  segmentsOf(points, closed).some((it) => distanceToSegment(at, ...it) < 0.01)
const seeded = { seed: 22, numRuns: 300 }

describe('revealed areas', () => {
  it('hold what was last revealed and not hidden since, and the veil holds the rest', () => {
    const property = fc.property(fc.array(fc.tuple(area, fc.boolean()), { maxLength: 8 }), (strokes) => {
      const revealed = strokes.reduce((so, [it, shows]) => (shows ? withArea : withoutArea)(so, it), [])
      const veil = hiddenAreas({ width: 20, height: 20 }, revealed)
      return PROBES.every((at) => {
        const shown = strokes.findLast(([it]) => isWithin(at, [it]))?.[1] ?? false
        return (
          revealed.filter((it) => isWithin(at, [it])).length === Number(shown) && isWithin(at, veil) !== shown
        )
      })
    })
    fc.assert(property, { ...seeded, numRuns: 100 })
  })
})

describe('clipping', () => {
  it('keeps all of a line that is in the areas, and nothing else', () => {
    const property = fc.property(fc.array(point, { minLength: 2, maxLength: 6 }), areas, (line, kept) => {
      const pieces = clipLine(line, kept)
      const along = (points) =>
        segmentsOf(points).flatMap(([a, b]) =>
          a.x === b.x && a.y === b.y ? [] : [0.137, 0.519, 0.883].map((it) => between(a, b, it)),
        )
      expect(pieces.flat().every((it) => isWithin(it, kept))).toBe(true)
      expect(pieces.flatMap(along).every((it) => isWithin(it, kept) && isNear(it, line))).toBe(true)
      const inSight = along(line).filter((it) => isWithin(it, kept))
      expect(inSight.every((it) => pieces.some((piece) => isNear(it, piece)))).toBe(true)
    })
    fc.assert(property, seeded)
  })

  it('covers the same revealed ground as the outline, with no corner in the dark', () => {
    const property = fc.property(outline, areas, (points, kept) => {
      const pieces = clipOutline(points, kept)
      expect(pieces.flat().every((it) => isWithin(it, kept))).toBe(true)
      const probes = PROBES.filter((it) => isWithin(it, kept) && !isNear(it, points, true))
      return probes.every((at) => pieces.some((it) => isInside(at, it)) === isInside(at, points))
    })
    fc.assert(property, seeded)
  })

  it('leaves no seam where two areas meet', () => {
    const halves = [0, 5].map((x) => ({ x, y: 0, width: 5, height: 5 }))
    const pond = [
      [2, 2],
      [8, 2],
      [8, 9],
      [2, 9],
    ].map(([x, y]) => ({ x, y }))
    expect(clipOutline(pond, halves).map((it) => it.length)).toEqual([4])
    expect(clipLine(pond.slice(0, 2), halves)).toEqual([pond.slice(0, 2)])
  })
})
