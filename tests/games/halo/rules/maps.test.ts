import { describe, expect, it } from 'vitest'
import '@tests/support/records'
import { Geometry } from '@/core/map/geometry'
import { featuresOf, mapSchema, withDoors } from '@/core/map/map'
import { distance } from '@/core/map/plane'
import { ofType } from '@/core/records/records'
import { mapRules } from '@/games/halo/rules/fight/map/sizes'
import { sampleCampaign } from '@/games/halo/rules/sample/campaign'

const ON_FOOT = { going: { open: 1, rough: 1, difficult: 1 }, cover: 0, climb: 0 }
const owned = (layout) => ({ game: 'halo', campaignId: 'campaign', pictureId: null, ...layout })
const [french, english] = [await mapRules.readyMade('fr'), await mapRules.readyMade('en')]

it('has four maps, named in each language', () => {
  expect(french.map(({ name }) => name)).toHaveLength(4)
  expect(new Set([...french, ...english].map(({ name }) => name)).size).toBe(8)
})

it.each(english)('$name is valid, and one can walk to its objectives and labels', (layout) => {
  const map = mapSchema.parse(owned(layout))
  const shut = featuresOf(map, 'door').flatMap(({ id, open }) => (open ? [] : id))
  const paths = new Geometry(withDoors(map, shut)).paths(ON_FOOT)
  for (const { points, name } of [...featuresOf(map, 'objective'), ...featuresOf(map, 'label')])
    expect(paths.cheapest({ x: 5, y: 21 }, points[0]), name).not.toBeNull()
})

describe('the sample ambush', async () => {
  const records = await sampleCampaign('en')
  const [[{ data: fight }], [map]] = [ofType(records, 'fight'), ofType(records, 'map')]
  const geometry = new Geometry(map.data)
  const party = fight.fighters.filter(({ hero }) => hero)
  const lance = fight.fighters.filter(({ hero, hidden }) => !hero && !hidden)

  it('is on its map, with everyone on ground that bears them', () => {
    expect(fight.map.id).toBe(map.id)
    expect(fight.fighters.filter(({ place }) => !geometry.canStand(place))).toEqual([])
  })

  it('has the lance in sight of the party, within 30 m, and bunched', () => {
    for (const marine of party)
      for (const { place } of lance) {
        expect(geometry.canSee(marine.place, place)).toBe(true)
        expect(distance(marine.place, place)).toBeLessThanOrEqual(30)
      }
    expect(lance.filter(({ place }) => distance(place, lance[2].place) <= 5).length).toBeGreaterThanOrEqual(4)
  })

  it('has the sniper on the hilltop, with a view of the party', () => {
    const { place } = fight.fighters.find(({ hidden }) => hidden)
    expect(geometry.levelAt(place)).toBe(2)
    expect(party.every((it) => geometry.canSee(place, it.place))).toBe(true)
  })
})
