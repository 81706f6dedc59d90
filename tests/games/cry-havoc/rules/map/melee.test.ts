import { describe, expect, test } from 'vitest'
import { preview } from '@/core/action/plan'
import { duel, Hexes, walker } from '@tests/support/cry-havoc-hexes'
import { many, unmet, values } from '@tests/support/cry-havoc-fight'
import { figure } from '@tests/support/cry-havoc-figures'
import { WEST, area, line } from '@tests/support/cry-havoc-terrain'

describe('melee', () => {
  test('it takes contact, on one level unless by a jump or a polearm', () => {
    expect(unmet(duel(walker, { a: [3, 4], b: [5, 4] }).strike('a', 'b'))).toBe('Not in contact: a.')
    const bank = [area('level', { level: 1 }, 4, [5, 5])]
    const table = duel('halberdier', { a: [4, 4], b: [5, 4] }, bank)
    expect(unmet(table.strike('a', 'b'))).toContain('another level')
    expect(unmet(table.strike('a', 'b', { tactic: 'polearmReach' }))).toBe('')
    expect(unmet(table.strike('a', 'b', { tactic: 'jump' }))).toContain('Not one level above')
    expect(unmet(table.strike('b', 'a', { tactic: 'jump' }))).toBe('')
  })

  test('a straight run at the enemy is a charge, which the user can waive', () => {
    const rider = figure('knight', { mountedAttack: 28 })
    const table = duel(rider, { a: [1, 4], b: [5, 4] }).go('a', 4, 4)
    expect(values(table.strike('a', 'b'))[0]).toBe(56)
    expect(values(table.strike('a', 'b', {}, ['charge']))[0]).toBe(28)
    expect(
      duel(rider, { a: [2, 4], b: [5, 4] })
        .go('a', 4, 4)
        .ticks('a', 'b'),
    ).toEqual([])
  })

  test('a passing charge strikes beside its path, at 56 and −2C, and rides on (Charge en Passant)', () => {
    const rider = figure('knight', { mountedAttack: 28 })
    const table = new Hexes({ c: rider }, many('a', 2, walker), { c: [1, 4], a2: [4, 5], a1: [7, 3] }).go(
      'c',
      4,
      4,
    )
    expect(table.ticks('c', 'a2')).toEqual([])
    const passing = { tactic: 'passingCharge', passes: 2, read: '-' }
    const [attack, , shift] = values(table.strike('c', 'a2', passing))
    expect([attack, shift]).toEqual([56, -2])
    table.play(table.strike('c', 'a2', passing)).go('c', 5, 4)
    expect(table.where('c')).toEqual([5, 4])
  })

  test('it rides straight on past the one that it struck, with no opportunity attack', () => {
    const table = duel('knight', { a: [1, 4], b: [4, 5] }).go('a', 4, 4)
    table.play(table.strike('a', 'b', { tactic: 'passingCharge', read: '-' }))
    expect(table.route('a', 7, 4).cost).toBe(3)
    expect(table.go('a', 5, 4).route('a', 7, 4).provoked).toEqual([])
    expect(table.go('a', 6, 4).status('a').march.sequel).toBeUndefined()
  })

  test('a hamstring comes unseen from the rear, at 6/1 in the text’s example (Coupe-jarret)', () => {
    const start = (column, row) =>
      new Hexes(
        { a1: 'cutthroat', a4: walker },
        { b: 'banneret' },
        { a1: [column, row], a4: [9, 4], b: [8, 4] },
      )
    const hamstring = (table) => table.strike('a1', 'b', { tactic: 'hamstring' })
    const plan = hamstring(start(5, 4).go('a1', 7, 4))
    expect([unmet(plan), ...values(plan).slice(0, 3)]).toEqual(['', 14, 3, 2])
    expect(unmet(hamstring(start(8, 3)))).toContain('three rear hexes')
    expect(unmet(hamstring(start(9, 1).go('a1', 7, 3)))).toContain('saw it coming')
  })

  test('two enemies side by side outnumber, and do not encircle', () => {
    const table = new Hexes(many('a', 2, walker), { b: walker }, { a1: [4, 4], a2: [4, 3], b: [5, 4] })
    expect(table.ticks('a1', 'b')).toEqual(['outnumbered'])
  })

  test('a push needs a hex moved, and unbalancing 2 MP (Enfoncement, Déséquilibre)', () => {
    expect(unmet(duel(walker, { a: [4, 4], b: [5, 4] }).strike('a', 'b', { tactic: 'push' }))).toContain(
      'not moved',
    )
    const table = duel(walker, { a: [2, 4], b: [10, 4] }).go('a', 9, 4)
    expect(unmet(table.strike('a', 'b', { tactic: 'push' }))).toBe('')
    expect(unmet(table.strike('a', 'b', { tactic: 'unbalance' }))).toContain('It takes 2 MP')
  })

  test('the ground of each is ticked', () => {
    const features = [
      area('ground', { going: 'difficult' }, 4, [4, 4]),
      line('cover', 5, 4, 4, { strength: 3 }),
    ]
    const table = duel(walker, { a: [4, 4], b: [5, 4] }, features)
    expect(table.ticks('a', 'b')).toEqual(['attackerDifficult', 'defenderFavoured'])
  })

  test('the loser falls back a hex, and the winner may advance for nothing, and no further', () => {
    const table = duel(walker, { a: [4, 4], b: [5, 4, WEST] })
    table.play(table.strike('a', 'b', { read: 'DR' }))
    expect([table.where('b'), table.get('b').place.facing]).toEqual([[6, 4], WEST])
    expect(unmet(table.route('a', 3, 4).plan)).toContain('ended the move')
    expect(table.go('a', 5, 4).status('a').march.spent).toBe(0)
    expect(unmet(table.route('a', 4, 4).plan)).toContain('ended the move')
  })

  test.each([{ immobilised: true }, { posture: 'prone' }])(
    'a winner that is %o does not advance',
    (status) => {
      const table = duel(walker, { a: [4, 4], b: [5, 4] }).set('a', status)
      expect(table.play(table.strike('a', 'b', { read: 'DR' })).said).not.toContain('may advance')
      expect(unmet(table.route('a', 5, 4).plan)).not.toBe('')
    },
  )

  test('an immobilised loser has no MVT, so it stays and nobody advances (Immobilisé)', () => {
    const table = duel(walker, { a: [4, 4], b: [5, 4] }).set('b', { immobilised: true })
    expect(table.facts('surrender', 'b', 'a')).toEqual([])
    const { said } = table.play(table.strike('a', 'b', { read: 'DR' }))
    expect(said).toContain('b cannot move')
    expect([table.where('b'), table.status('a').march.advance]).toEqual([[5, 4], undefined])
  })

  test('with its back to a wall it stays, and cannot fall back for a surrender either (Reddition)', () => {
    const table = duel(walker, { a: [4, 4], b: [5, 4] })
    expect(table.facts('surrender', 'b', 'a')).toEqual(['canFallBack'])
    const cornered = duel(walker, { a: [4, 4], b: [5, 4] }, [
      area('ground', { going: 'impassable' }, 3, [5, 6], [6, 6], [5, 6]),
    ])
    expect(cornered.facts('surrender', 'b', 'a')).toEqual([])
    expect(cornered.play(cornered.strike('a', 'b', { read: 'DR' })).said).toContain('no hex to fall back to')
    expect(cornered.where('b')).toEqual([5, 4])
  })

  test('a kneeling figure is supported by free neighbours: 30 against 8 + 6 + 5 (Agenouillé)', () => {
    const [a1, a2, a3] = [8, 5, 6].map((defence) => figure('raider', { defence }))
    const places = { c: [4, 4], a1: [5, 4], a2: [6, 4], a3: [5, 5] }
    const table = new Hexes({ c: figure('raider', { attack: 30 }) }, { a1, a2, a3 }, places).set('a1', {
      posture: 'kneeling',
    })
    const plan = () => table.strike('c', 'a1', { support: 'a2 a3' })
    expect([unmet(plan()), ...values(plan()).slice(0, 2)]).toEqual(['', 30, 19])
    table.put('a2', 7, 4)
    expect(unmet(plan())).toBe('Not in the second rank: a2.')
  })
})

describe('formations', () => {
  const rank = (stem, count) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${stem}${at + 1}`, [5, 3 + at]]))
  const wall = () =>
    new Hexes(
      { l: 'sergeant', ...many('m', 3, 'man-at-arms') },
      { b: 'archer' },
      { l: [3, 4], ...rank('m', 3), b: [12, 4] },
    )
  const formed = () => {
    const table = wall().put('l', 5, 6)
    return table.play(table.bid('shieldWall', 'l m1 m2 m3'))
  }

  test('a shield wall is adjacent, and faces one way (Mur de Bouclier)', () => {
    expect(unmet(wall().bid('shieldWall', 'l m1 m2 m3'))).toBe('')
    expect(unmet(wall().put('m3', 5, 6).bid('shieldWall', 'l m1 m2 m3'))).toContain('Not adjacent')
    expect(unmet(wall().put('m3', 5, 5, 60).bid('shieldWall', 'l m1 m2 m3'))).toContain('same way')
  })

  test('a leader who stands apart is not one of its three', () => {
    expect(unmet(wall().bid('shieldWall', 'l m1 m2'))).toContain('Not adjacent')
    expect(unmet(wall().put('l', 5, 5).bid('shieldWall', 'l m1 m2'))).toBe('')
  })

  test('nor does he join it, or get its +3, unless he is adjacent (Mur de Bouclier)', () => {
    const table = wall()
    table.play(table.bid('shieldWall', 'l m1 m2 m3'))
    expect(['l', 'm1'].map((it) => table.status(it).formation)).toEqual([null, 'shieldWall'])
    expect(formed().status('l').formation).toBe('shieldWall')
  })

  test('a leader who is one of its three faces as they do', () => {
    expect(unmet(wall().put('l', 5, 5, WEST).bid('shieldWall', 'l m1 m2'))).toContain('same way')
  })

  test('a leader who stands apart is not one of a counter-charge’s two', () => {
    const table = new Hexes(
      { l: figure('halberdier', { grade: 'leader' }), ...many('m', 2, 'halberdier') },
      { b: walker },
      { l: [3, 4], ...rank('m', 2), b: [12, 4] },
    )
    expect(unmet(table.bid('counterCharge', 'l m1'))).toContain('Not adjacent')
  })

  test('it gives +3 and +1C from the front only', () => {
    const table = formed()
    const [front, back] = [12, 0].map((column) => values(table.put('b', column, 4).fire('b', 'm2'))[0])
    expect(front - back).toBe(3)
    const shifts = [6, 4].map((column) => values(table.put('b', column, 4).strike('b', 'm2'))[2])
    expect(shifts).toEqual([-1, 0])
  })

  test('one who moves breaks it, unless from an end while three remain', () => {
    expect(formed().go('m2', 2, 4).status('m1').formation).toBeNull()
    expect(formed().go('m1', 2, 3).status('m2').formation).toBe('shieldWall')
  })

  test('a pike fights one hex away, and is lost when taken from behind (Piques de Guerre)', () => {
    const table = duel('pikeman', { a: [5, 4], b: [7, 4] })
    expect(unmet(table.strike('a', 'b'))).toBe('')
    expect(unmet(table.put('b', 3, 4).strike('a', 'b'))).toBe('Not in contact: a.')
    table.put('b', 4, 4).play(table.strike('b', 'a', { read: '-' }))
    expect(table.status('a').pike).toBe('dropped')
  })

  test('a charge meets pikes one hex away, at +15, and advances if it breaks one (Piques de Guerre)', () => {
    const table = duel(walker, { a: [1, 4], b: [6, 4, WEST] }, [], 'pikeman')
    const alone = values(table.go('a', 4, 4).strike('a', 'b'))[1]
    const plan = table.set('b', { formation: 'pikes', unit: 'u' }).strike('a', 'b', { read: 'DR' })
    expect([unmet(plan), values(plan)[1] - alone]).toEqual(['', 15])
    expect(table.play(plan).route('a', 5, 4).isAdvance).toBe(true)
    expect(unmet(table.strike('a', 'b'))).toBe('Not in contact: a.')
  })

  test('the advance is a house rule against one whose pike was broken earlier', () => {
    const table = duel(walker, { a: [4, 4], b: [5, 4] }, [], 'pikeman').set('b', { pike: 'destroyed' })
    const { events } = preview(table.strike('a', 'b', { read: 'DR' })).reports[0]
    expect(events.find(({ message }) => message.key.endsWith('mayAdvance')).source).toBe('house')
  })

  test('a spear wall has its second rank behind, and pays 1 MP more a hex (Mur de Lances)', () => {
    const guards = { l: 'sergeant', ...many('m', 3, 'household-guard'), s: 'household-guard' }
    const table = new Hexes(guards, { b: walker }, { l: [3, 4], ...rank('m', 3), s: [2, 6], b: [12, 4] })
    expect(unmet(table.bid('spearWall', 'l m1 m2 m3', 's'))).toBe('Not in the second rank: s.')
    table.put('s', 4, 4).play(table.bid('spearWall', 'l m1 m2 m3', 's'))
    expect(table.route('m2', 6, 4).cost).toBe(2)
    expect(table.put('b', 6, 4).ticks('b', 'm2')).toContain('defenderRanks')
  })

  test('a loader is adjacent, and a move parts them (Servant d’Arbalétrier)', () => {
    const table = new Hexes(
      { a: 'crossbowman', s: 'peasant' },
      { b: walker },
      { a: [5, 4], s: [3, 4], b: [20, 4] },
    )
    expect(unmet(table.bid('loader', 'a', 's'))).toContain('adjacent')
    table.put('s', 4, 4).play(table.bid('loader', 'a', 's'))
    expect(table.go('s', 4, 3).status('a').loaderId).toBeNull()
  })
})
