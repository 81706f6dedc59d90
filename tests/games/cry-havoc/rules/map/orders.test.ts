import { describe, expect, test } from 'vitest'
import { duel, Hexes, walker } from '@tests/support/cry-havoc-hexes'
import { many, unmet, values } from '@tests/support/cry-havoc-fight'
import { figure } from '@tests/support/cry-havoc-figures'
import { line } from '@tests/support/cry-havoc-terrain'

describe('command, captives and animals', () => {
  test('a rally reaches the command radius, and takes the whole move (Ralliement)', () => {
    const table = new Hexes({ l: 'sergeant', m: walker }, { b: walker }, { l: [2, 4], m: [6, 4], b: [30, 4] })
    table.set('m', { nerve: 'panicked' })
    expect(unmet(table.bid('rally', 'l', 'm'))).toBe('Outside the command radius of 3 hexes: m.')
    expect(unmet(table.put('m', 5, 4).bid('rally', 'l', 'm'))).toBe('')
    expect(unmet(table.go('l', 3, 4).bid('rally', 'l', 'm'))).toContain('It takes')
  })

  test('a rally steadies every ally within the radius, with none named (Ralliement)', () => {
    const places = { l: [5, 4], m1: [2, 4], m2: [8, 4], m3: [9, 4], b: [30, 4] }
    const table = new Hexes({ l: 'sergeant', ...many('m', 3, walker) }, { b: walker }, places)
    const names = ['m1', 'm2', 'm3']
    for (const name of names) table.set(name, { nerve: 'panicked' })
    table.play(table.bid('rally', 'l'), [1])
    expect(names.map((it) => table.get(it).status.nerve)).toEqual(['steady', 'steady', 'panicked'])
  })

  test('only those who see the commander fall are tested (Commandant)', () => {
    const places = { l: [5, 4], m1: [2, 4], m2: [9, 4], b: [30, 4] }
    const table = new Hexes({ l: 'sergeant', ...many('m', 2, walker) }, { b: walker }, places, [
      line('wall', 7, 2, 6),
    ])
    expect(table.set('l', {}, { health: 'dead' }).fight.flow.owed.map(({ ids }) => ids)).toEqual([['m1']])
  })

  test('a staff counts while it is gathered and not engaged (État-major)', () => {
    const places = { l: [5, 4], m: [4, 4], s: [3, 4], b: [30, 4] }
    const table = new Hexes({ l: 'sergeant', m: 'musician', s: 'standard-bearer' }, { b: walker }, places)
    const bonus = () => values(table.bid('initiative', 'l'))[0]
    expect(bonus()).toBe(1)
    table.put('s', 1, 4)
    expect(bonus()).toBe(0)
    table.put('s', 3, 4).put('b', 6, 4)
    expect(bonus()).toBe(0)
  })

  test('nobody is taken with an ally nearer than its MVT, and a guard stays adjacent (Prisonnier, Évasion)', () => {
    const table = new Hexes({ g: 'man-at-arms' }, many('b', 2, walker), {
      g: [4, 4],
      b1: [5, 4],
      b2: [12, 4],
    })
    table.set('b1', {}, { stunned: 1 })
    expect(table.facts('capture', 'g', 'b1')).toEqual(['allyNear'])
    table.put('b2', 13, 4).play(table.bid('capture', 'g', 'b1'))
    expect(table.facts('escape', 'b1')).toEqual([])
    expect(table.go('g', 2, 4).facts('escape', 'b1')).toEqual(['guardAway'])
  })

  test.each([
    ['falconer', 2],
    ['hunt-master', 1],
  ])('the animals of a %s keep within its morale × %i (Fauconnerie, Vénerie)', (profile, factor) => {
    const table = duel(figure(profile, { morale: 3 }), { a: [2, 4], b: [30, 4] })
    const { name } = table.fight.fighters.find(({ status }) => status.masterId)
    table.put(name, 3, 4)
    expect(unmet(table.route(name, 2 + 3 * factor, 4).plan)).toBe('')
    expect(unmet(table.route(name, 3 + 3 * factor, 4).plan)).toContain('from its master')
  })
})

describe('a shield wall down one column (Mur de Bouclier)', () => {
  function walled(count, leaderFacing = 0) {
    const men = many('m', count, 'man-at-arms')
    const places = Object.fromEntries(Object.keys(men).map((name, at) => [name, [4, 2 + at]]))
    const all = { ...places, l: [4, 2 + count, leaderFacing], b: [30, 4] }
    const table = new Hexes({ ...men, l: 'sergeant' }, { b: walker }, all)
    return table.play(table.bid('shieldWall', [...Object.keys(men), 'l'].join(' ')))
  }
  const membersOf = ({ fight }) =>
    fight.fighters.flatMap(({ name, status }) => (status.formation ? name : []))

  test.each([
    [3, 'm1', ['m2', 'm3', 'l']],
    [3, 'm2', []],
    [4, 'm2', ['m3', 'm4', 'l']],
  ])('of %i and their leader, less %s, keeps only three or more side by side', (count, lost, left) => {
    expect(membersOf(walled(count).set(lost, {}, { health: 'dead' }))).toEqual(left)
  })

  test('is led, but not joined, by one who faces another way', () => {
    expect(membersOf(walled(3, 60))).toEqual(['m1', 'm2', 'm3'])
  })
})
