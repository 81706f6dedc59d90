import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { withStatus } from '@/core/fight/fighters'
import { Geometry } from '@/core/map/geometry'
import { plainCheck } from '@/games/skirmish/rules/fight/morale'
import { readyMaps } from '@/games/skirmish/rules/maps'
import { outline } from '@/games/skirmish/rules/outline'
import { mapOf, wall } from '@tests/support/maps'
import { rules, soldier, tank } from '@tests/support/skirmish-fight'
import { on } from '@tests/support/skirmish-map'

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
