import { describe, expect, test } from 'vitest'
import { preview } from '@/core/action/plan'
import { onMap } from '@/core/map/on-map'
import { planVolleyOnMap, readShot } from '@/games/cry-havoc/rules/fight/map/shooting'
import { shotOf } from '@/games/cry-havoc/rules/fight/shot'
import { patch, westOf } from '@/games/cry-havoc/rules/maps/on-hexes'
import { defaultRules, rulesSchema } from '@/games/cry-havoc/rules/outline'
import { duel, Hexes, walker } from '@tests/support/cry-havoc-hexes'
import { many, unmet, values } from '@tests/support/cry-havoc-fight'
import { figure } from '@tests/support/cry-havoc-figures'
import { feature, mapOf } from '@tests/support/maps'

const numbers = (outline) => outline.split(/[ ,]/).map(Number)
const area = (kind, details, top, ...rows) => feature(kind, numbers(patch(top, ...rows)), details)
const line = (kind, column, top, bottom, details = {}) =>
  feature(kind, numbers(westOf(column, top, bottom)), details)
const WEST = 180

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
    table.put('b3', 22, 4).put('a2', 2, 7)
    expect(unmet(volley())).toMatch(/Not adjacent.*fewer than two neighbours: b1, b3/)
  })
})

describe('command, captives and animals', () => {
  test('a rally reaches the command radius, and takes the whole move (Ralliement)', () => {
    const table = new Hexes({ l: 'sergeant', m: walker }, { b: walker }, { l: [2, 4], m: [6, 4], b: [30, 4] })
    table.set('m', { nerve: 'panicked' })
    expect(unmet(table.bid('rally', 'l', 'm'))).toBe('Outside the command radius of 3 hexes: m.')
    expect(unmet(table.put('m', 5, 4).bid('rally', 'l', 'm'))).toBe('')
    expect(unmet(table.go('l', 3, 4).bid('rally', 'l', 'm'))).toContain('It takes')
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
