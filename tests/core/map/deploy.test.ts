import { expect, it } from 'vitest'
import { awaitingDeployment, deployed } from '@/core/map/deploy'
import { geometryOf, onAnotherMap, placeOf, withoutGeometry } from '@/core/map/placement'
import { distance } from '@/core/map/plane'
import { unggoy } from '@tests/support/attack'
import { fighterIn, fightOf } from '@tests/support/fight'
import { box, mapOf, placed, wall } from '@tests/support/maps'
import { onRescaledMap } from '@/core/map/scale'

const lance = Object.fromEntries([1, 2, 3, 4, 5, 6].map((it) => [`u${it}`, unggoy()]))
const room = mapOf([wall(...box(20, 20, 28, 28), 20, 20)])
const fight = placed(fightOf({ own: { james: unggoy() }, lance }), room, { james: [1, 21] })

it('deploys a side inside the room pointed at, apart, and facing the enemy', () => {
  const next = deployed(
    fight,
    geometryOf(fight),
    awaitingDeployment(fight, 'lance'),
    { x: 21, y: 21 },
    () => 0.5,
  )
  const places = Object.keys(lance).map((id) => fighterIn(next, id).place)
  expect(places.filter(({ x, y }) => x > 20 && x < 28 && y > 20 && y < 28)).toHaveLength(6)
  expect(places.every((a) => places.every((b) => a === b || distance(a, b) >= 1))).toBe(true)
  expect(places.map(({ facing }) => facing)).toEqual(Array(6).fill(180))
})

it('has nobody on the map once the geometry is gone, or on another map', () => {
  expect(placeOf(withoutGeometry(fight), fighterIn(fight, 'james'))).toBeNull()
  expect(fighterIn(onAnotherMap(fight, 'other'), 'james').place).toBeUndefined()
})

it('keeps figures and what is revealed on the same spots of a rescaled map', () => {
  const shown = { ...fight, map: { ...fight.map, revealed: [{ x: 2, y: 4, width: 10, height: 6 }] } }
  const halved = onRescaledMap(shown, 0.5)
  expect(fighterIn(halved, 'james').place).toEqual({ x: 0.5, y: 10.5, facing: 0 })
  expect(halved.map.revealed).toEqual([{ x: 1, y: 2, width: 5, height: 3 }])
})
