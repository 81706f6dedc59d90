import { describe, expect, test } from 'vitest'
import { planVolleyOnMap, readShot } from '@/games/cry-havoc/rules/fight/map/shooting'
import { shotOf } from '@/games/cry-havoc/rules/fight/shot'
import { duel, Hexes, walker } from '@tests/support/cry-havoc-hexes'
import { many, unmet, values } from '@tests/support/cry-havoc-fight'
import { line } from '@tests/support/cry-havoc-terrain'

describe('shooting', () => {
  test('the range is measured, for a stone too', () => {
    const table = duel('slinger', { a: [0, 4], b: [1, 4] })
    const rangeAt = (column, weapon = 0) =>
      readShot(table.put('b', column, 4), shotOf('a', 'b', { weapon })).range
    expect([8, 9, 15, 16, 30].map((it) => rangeAt(it))).toEqual(['short', 'medium', 'medium', 'long', 'long'])
    expect(rangeAt(3, 1)).toBe('medium')
    expect(unmet(table.put('b', 31, 4).fire('a', 'b'))).toContain('out of its range')
  })

  test('a wall hides, and cover counts from one side, unless it is waived', () => {
    expect(unmet(duel('archer', { a: [1, 4], b: [9, 4] }, [line('wall', 5, 2, 6)]).fire('a', 'b'))).toContain(
      'No line of sight',
    )
    const table = duel('archer', { a: [1, 4], b: [9, 4] }, [line('cover', 9, 3, 5, { strength: 3 })])
    const bare = values(table.fire('a', 'b', {}, ['cover']))[0]
    expect(values(table.fire('a', 'b'))[0]).toBe(bare + 2)
    expect(values(table.put('a', 15, 4).fire('a', 'b'))[0]).toBe(bare)
  })

  test('a rider shoots over an adjacent ally, and not out of view (Champ de Vision)', () => {
    const places = { c: [5, 4], b: [6, 4], a1: [9, 4], a3: [1, 4] }
    const table = new Hexes({ c: 'horse-archer', b: walker }, { a1: walker, a3: walker }, places)
    expect(unmet(table.fire('c', 'a1'))).toBe('')
    expect(table.aim('c', 'a3')).toEqual(['outOfView'])
  })

  test('a shot goes through a rank by a hex’s edge, or over a kneeling ally (Tir & Formation)', () => {
    const table = new Hexes({ a: 'archer', m: walker }, { b: walker }, { a: [5, 4], m: [6, 4], b: [9, 4] })
    expect(table.aim('a', 'b')).toEqual(['behindAlly'])
    expect(unmet(table.fire('a', 'b'))).not.toBe('')
    expect(table.put('b', 8, 2).aim('a', 'b')).toEqual(['behindAlly', 'onAxis'])
    expect(unmet(table.fire('a', 'b'))).toBe('')
    expect(table.put('b', 9, 4).set('m', { posture: 'kneeling' }).aim('a', 'b')).toEqual(['overKneeling'])
    expect(unmet(table.put('m', 7, 4).set('m', { posture: 'standing' }).fire('a', 'b'))).toContain('indirect')
  })

  test('the nearest enemy comes first, unless a leader redirects (Priorité de Tirs)', () => {
    const places = { a: [5, 4], l: [0, 4], b1: [9, 4], b2: [9, 8] }
    const table = new Hexes({ a: 'archer', l: 'sergeant' }, many('b', 2, walker), places)
    expect([table.aim('a', 'b1'), table.aim('a', 'b2')]).toEqual([[], ['notNearest']])
    expect(unmet(table.put('l', 3, 4).fire('a', 'b2'))).toBe('')
  })

  test('a target that moved in its last turn is moving', () => {
    const table = duel(walker, { a: [1, 4], b: [9, 4] }, [], 'archer')
      .go('a', 2, 4)
      .endTurn()
    expect(table.aim('b', 'a')).toEqual(['moving'])
    expect(table.nextRound().aim('b', 'a')).toEqual([])
  })

  test('it is still moving once it has fallen back, which is no move by itself', () => {
    const after = (table) => table.endTurn().play(table.fire('b', 'a', { read: 'DR' }))
    const start = (column) => duel(walker, { a: [column, 4], b: [9, 4] }, [], 'archer')
    const [moved, still] = [after(start(1).go('a', 4, 4)), after(start(4))]
    expect([moved.where('a'), moved.aim('b', 'a')]).toEqual([[3, 4], ['moving']])
    expect([still.where('a'), still.aim('b', 'a')]).toEqual([[3, 4], []])
  })

  test('a volley is loosed by neighbours, at targets with two neighbours each (Volée de Flèches)', () => {
    const places = { l: [1, 4], a1: [2, 4], a2: [2, 5], b1: [20, 4], b2: [21, 4], b3: [20, 5] }
    const table = new Hexes({ l: 'sergeant', ...many('a', 2, 'archer') }, many('b', 3, walker), places)
    const volley = () =>
      planVolleyOnMap(table, {
        ...{ companyIds: table.ids('l a1 a2'), targetIds: table.ids('b1 b2 b3') },
        ...{ hexes: null, range: 'short', ticks: [], extra: 0, hits: null },
      })
    // Three hexes −1, a leader −1, medium range +1.
    expect([unmet(volley()), ...values(volley())]).toEqual(['', -1])
    // Straight behind another archer, one has to shoot over him: +1.
    table.put('a2', 1, 4).put('l', 1, 5)
    expect(values(volley())).toEqual([0])
    table.put('l', 1, 4).put('b3', 22, 4).put('a2', 2, 7)
    expect(unmet(volley())).toMatch(/Not adjacent.*fewer than two neighbours: b1, b3/)
  })
})
