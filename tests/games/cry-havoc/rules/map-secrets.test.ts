import { expect, test } from 'vitest'
import { carryOut } from '@/core/action/plan'
import { run } from '@/core/dice/step'
import { withFighter } from '@/core/fight/fight'
import { loadGame } from '@/core/game/registry'
import { geometryOf, withMapInPlay } from '@/core/map/placement'
import { withPlacesInSight } from '@/core/secrets/map-secrets'
import { withoutHidden } from '@/core/secrets/fight-secrets'
import { fieldOf } from '@/games/cry-havoc/rules/fight/map/field'
import { cryHavoc } from '@/games/cry-havoc/rules/game'
import { duel, Hexes, walker } from '@tests/support/cry-havoc-hexes'
import { many, unmet } from '@tests/support/cry-havoc-fight'
import { figure } from '@tests/support/cry-havoc-figures'

test('the players do not read that a hidden figure was in the way', () => {
  const table = new Hexes({ a: 'archer' }, many('b', 2, walker), { a: [1, 4], b1: [9, 4], b2: [5, 4] })
  const fight = withFighter(table.fight, 'b2', { hidden: true })
  table.fight = fight
  for (const plan of [table.fire('a', 'b1', { read: '-' }), table.route('a', 5, 4).plan]) {
    const log = run(carryOut(plan, fight, true), () => 1).reports.map((it) => ({ ...it, step: 1 }))
    const seen = withoutHidden(cryHavoc, { ...fight, log }, { ruleset: table.rules })
    const overruled = (entries) =>
      entries[0].events.filter(({ message }) => message.key === 'action.overruled')
    expect([overruled(log).length, overruled(seen.log).length]).toEqual([1, 0])
  }
})

test.each([
  ['a move through its hex', { h: [3, 4], b: [30, 4] }, (table) => table.route('a', 4, 4).plan],
  ['a fall-back on to it', { b: [3, 4], h: [4, 4] }, (table) => table.strike('a', 'b', { read: 'DR' })],
  ['a shot past it', { own: [3, 4], b: [9, 4] }, (table) => table.fire('a', 'b', { read: '-' })],
  ['a surrender beside it', { own: [1, 4], b: [3, 4] }, (table) => table.bid('surrender', 'a', 'b')],
])('the players learn nothing of a hidden figure from %s', (_, places, planOf) => {
  const shown = (where) => {
    const table = new Hexes({ a: 'archer', own: walker }, { b: walker, h: walker }, { a: [2, 4], ...where })
    for (const id of ['own', 'h']) table.fight = withFighter(table.fight, id, { hidden: true })
    const { fight, reports } = run(carryOut(planOf(table), table.fight, true), () => 1)
    const log = reports.map((it) => ({ ...it, step: 1 }))
    const seen = withoutHidden(cryHavoc, { ...fight, log }, { ruleset: table.rules })
    return [seen.log, seen.fighters]
  }
  expect(shown(places)).toEqual(shown({ b: places.b }))
})

test('the GM is told of a fall-back on to a hidden figure', () => {
  const table = new Hexes({ a: walker }, { b: walker, h: walker }, { a: [2, 4], b: [3, 4], h: [4, 4] })
  table.fight = withFighter(table.fight, 'h', { hidden: true })
  expect(table.play(table.strike('a', 'b', { read: 'DR' })).said).toContain('where h is hiding')
})

test('a hidden figure has no zone of control', () => {
  const table = duel(walker, { a: [2, 4], b: [3, 4] })
  const engaging = () => fieldOf(table).engaging(fieldOf(table).placed(table.get('a'))).length
  expect(engaging()).toBe(1)
  table.fight = withFighter(table.fight, 'b', { hidden: true })
  expect(engaging()).toBe(0)
})

test('the players do not learn the way that a figure came over ground that is not revealed', async () => {
  await loadGame('cry-havoc')
  const table = duel(walker, { a: [2, 4], b: [30, 4] })
  table.go('a', 6, 4)
  const shown = withMapInPlay(table.fight, {
    shared: true,
    revealed: [{ x: 5, y: 0, width: 4, height: 9 }],
  })
  const [seen] = withPlacesInSight(shown, new Map([['map', geometryOf(shown).map]])).fighters
  expect([table.get('a').status.march.steps.length, seen.status.march.steps.length]).toEqual([4, 0])
  expect(seen.place).toBeDefined()
})

test('a figure in sight learns nothing from where its hidden guard or master stands', () => {
  const table = new Hexes({ g: 'man-at-arms' }, { b: walker }, { g: [4, 4], b: [5, 4] })
  table.set('b', {}, { stunned: 1 }).play(table.bid('capture', 'g', 'b'))
  expect(table.go('g', 2, 4).facts('escape', 'b')).toEqual(['guardAway'])
  table.fight = withFighter(table.fight, 'g', { hidden: true })
  expect(table.facts('escape', 'b')).toEqual([])

  const hunt = duel(figure('hunt-master', { morale: 3 }), { a: [2, 4], b: [30, 4] })
  const { name } = hunt.fight.fighters.find(({ status }) => status.masterId)
  expect(unmet(hunt.put(name, 3, 4).route(name, 6, 4).plan)).toContain('from its master')
  hunt.fight = withFighter(hunt.fight, 'a', { hidden: true })
  expect(unmet(hunt.route(name, 6, 4).plan)).toBe('')
})
