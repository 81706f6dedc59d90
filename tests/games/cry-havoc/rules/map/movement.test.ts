import { describe, expect, test } from 'vitest'
import { onMap } from '@/core/map/on-map'
import { defaultRules, rulesSchema } from '@/games/cry-havoc/rules/outline'
import { duel, walker } from '@tests/support/cry-havoc-hexes'
import { unmet } from '@tests/support/cry-havoc-fight'
import { figure } from '@tests/support/cry-havoc-figures'
import { mapOf } from '@tests/support/maps'
import { WEST, area, line } from '@tests/support/cry-havoc-terrain'

describe('movement', () => {
  test('each hex costs its ground, and MP last for the turn', () => {
    const rough = area('ground', { going: 'rough' }, 0, ...Array(20).fill([3, 3]))
    const table = duel(walker, { a: [1, 4], b: [30, 4] }, [rough, line('cover', 5, 0, 19, { strength: 1 })])
    expect(table.route('a', 5, 4).cost).toBe(1 + 2 + 1 + 2)
    table.go('a', 5, 4)
    expect(table.said).toBe('a moves 4 hexes for 6 MP.')
    expect(unmet(table.route('a', 8, 4).plan)).toBe('It takes 3 MP, and a has 2 left.')
    expect(unmet(table.nextRound().route('a', 13, 4).plan)).toBe('')
  })

  test('a wall is gone round, and a figure faces the way that it came', () => {
    const table = duel(walker, { a: [4, 4], b: [30, 4] }, [line('wall', 5, 4, 4)])
    expect(table.route('a', 5, 4).cost).toBe(2)
    expect(table.go('a', 2, 4).get('a').place.facing).toBe(WEST)
  })

  test('a prone figure is crossed for 1 MP more, and a standing one bars the way (À Terre)', () => {
    const banks = [3, 5].map((row) => area('ground', { going: 'impassable' }, row, [0, 30]))
    const table = duel(walker, { a: [2, 4], b: [4, 4] }, banks)
    expect(unmet(table.route('a', 5, 4).plan)).toContain('No way')
    expect(table.set('b', { posture: 'prone' }).route('a', 5, 4).cost).toBe(3 + 1)
    expect(unmet(table.route('a', 4, 4).plan)).toContain('occupied')
  })

  test('a pike costs 2 MP more for each hex, and 2 to pick up (Piques de Guerre)', () => {
    const table = duel('pikeman', { a: [2, 4], b: [30, 4] })
    expect(table.route('a', 4, 4).cost).toBe(6)
    expect(table.set('a', { pike: 'dropped' }).route('a', 4, 4).cost).toBe(2)
    expect(table.play(table.bid('pickUpPike', 'a')).status('a').march.spent).toBe(2)
  })

  test.each([
    ['kneel', 'standing', 'none', 2],
    ['rise', 'prone', 'broigne', 3],
    ['rise', 'prone', 'mail', 4],
  ])('to %s from %s, in %s, takes %i MP', (order, posture, armour, cost) => {
    const table = duel(figure('raider', { armour }), { a: [2, 4], b: [30, 4] }).set('a', { posture })
    expect(table.play(table.bid(order, 'a')).status('a').march.spent).toBe(cost)
  })

  test('a way ends in a zone of control, and leaving one draws an opportunity attack', () => {
    const table = duel(walker, { a: [2, 4], b: [5, 4] })
    expect(table.route('a', 7, 4).cost).toBe(7)
    table.go('a', 4, 4)
    expect(table.go('a', 2, 4, [7]).where('a')).toEqual([4, 4])
    expect(unmet(table.route('a', 2, 4).plan)).toContain('ended the move')
    expect(table.nextRound().go('a', 2, 4, [6]).where('a')).toEqual([2, 4])
  })

  test.each([
    [{}, { stunned: 1 }],
    [{ nerve: 'panicked' }, {}],
    [{ nerve: 'routed' }, {}],
    [{ posture: 'prone' }, {}],
    [{ captivity: 'held' }, {}],
  ])('there is no zone around a figure that is %o %o (Zone de Contrôle)', (status, state) => {
    const table = duel(walker, { a: [4, 4], b: [5, 4] })
    expect(table.route('a', 2, 4).provoked).toHaveLength(1)
    expect(table.set('b', status, state).route('a', 2, 4).provoked).toEqual([])
  })
})

describe('maps', () => {
  test('off the map, or on one without hexes, nothing is read', () => {
    const table = duel(walker, { a: [2, 4] })
    expect(unmet(table.strike('a', 'b'))).toBe('')
    table.put('b', 9, 4)
    table.fight = onMap(table.fight, mapOf())
    expect(unmet(table.strike('a', 'b'))).toBe('')
  })

  test('an older campaign gets the map’s tables', () => {
    const rules = defaultRules()
    const tables = Object.fromEntries(Object.entries(rules.tables).filter(([key]) => !key.startsWith('map.')))
    expect(rulesSchema.parse({ ...rules, tables })).toEqual(rules)
  })
})
