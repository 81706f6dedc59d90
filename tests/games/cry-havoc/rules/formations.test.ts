import { describe, expect, it } from 'vitest'
import { planWaive } from '@/games/cry-havoc/rules/fight/turns'
import { many, odds, Table, unmet, values } from '@tests/support/cry-havoc-fight'
import { figure, rules } from '@tests/support/cry-havoc-figures'

const formed = (table) => table.fight.fighters.filter(({ status }) => status.formation).length

describe('a shield wall', () => {
  const wall = (count = 3) => {
    const shields = many('w', count, 'man-at-arms')
    return new Table({ a: 'raider', bow: 'archer' }, { ...shields, l: 'sergeant' }).do(
      'shieldWall',
      Object.keys(shields).join(' '),
    )
  }

  it('takes three regulars with targes', () => {
    const table = new Table(many('w', 2, 'man-at-arms'), { r: 'raider' })
    expect(unmet(table.order('shieldWall', 'w1 w2'))).toMatch(/^Too few figures: .+2.+3/)
    expect(unmet(table.order('shieldWall', 'r'))).toMatch(/r needs: Regular, Targe/)
  })

  it('gives a column and +3 cover from the front only', () => {
    const table = wall()
    expect([[], ['flank']].map((ticks) => values(table.melee('a', 'w1', { ticks }))[2])).toEqual([-1, 0])
    expect([[], ['flank']].map((ticks) => values(table.shot('bow', 'w1', { ticks }))[0])).toEqual([4, 1])
  })

  it.each([
    [4, [], 0],
    [4, ['wallEnd'], 3],
    [3, ['wallEnd'], 0],
  ])('of %i, when one fights with %j, keeps %i', (count, ticks, left) => {
    const table = wall(count)
    expect(formed(table.play(table.melee('w1', 'a', { ticks, read: '-' })))).toBe(left)
  })

  it('falls when a loss leaves two', () => expect(formed(wall().set('w1', {}, { stunned: 1 }))).toBe(0))

  it('gives ground only by an orderly retreat', () => {
    const pushed = () => {
      const table = wall()
      return table.play(table.melee('a', 'w1', { read: 'DR' }))
    }
    const ticks = ['outnumberedGroup']
    const table = pushed()
    expect(table.owed()).toEqual([['retreat', 3]])
    expect(unmet(table.order('retreat', 'w1 w2 w3', '', { ticks }))).toMatch(/needs: Elite/)
    expect(unmet(table.order('retreat', 'w1 w2 w3 l'))).toMatch(/outnumbered/)
    expect([8, 9].map((face) => formed(pushed().do('retreat', 'w1 w2 w3 l', '', { ticks }, [face])))).toEqual(
      [3, 0],
    )
    expect(formed(table.play(planWaive(table, table.fight.flow.owed[0])))).toBe(0)
    expect(table.owed()).toEqual([])
  })
})

describe('war pikes', () => {
  const pikes = () =>
    new Table({ f: 'raider', k: 'knight' }, many('p', 5, 'pikeman')).do('pikes', 'p1 p2 p3 p4 p5')

  it('add 5, 10 or 15 to ATT and DEF', () => {
    const table = pikes()
    const defence = (foe, ticks = []) => values(table.melee(foe, 'p1', { ticks }))[1]
    expect([defence('f'), defence('k'), defence('k', ['charge']), defence('k', ['flank'])]).toEqual([
      9, 14, 19, 4,
    ])
    expect([values(table.melee('p1', 'f'))[0], values(table.melee('p1 p2', 'k'))[0]]).toEqual([11, 32])
  })

  it('are destroyed by a result, and four are no formation', () => {
    const table = pikes()
    table.play(table.melee('f', 'p1', { read: 'DB' }))
    expect([table.status('p1').pike, table.state('p1').health, formed(table)]).toEqual([
      'destroyed',
      'healthy',
      0,
    ])
    expect(unmet(table.order('pikes', 'p1 p2 p3 p4 p5'))).toMatch(/No longer holds a pike: p1/)
  })

  it('reach past a standing ally only in formation', () => {
    const supported = (table) => table.melee('p1', 'f', { support: 'p2' })
    expect([unmet(supported(pikes())), values(supported(pikes()))[0]]).toEqual(['', 22])
    expect(unmet(supported(pikes().do('leave', 'p2')))).toMatch(/p2 needs/)
  })

  it('support from the second rank of a spear wall', () => {
    const blue = { ...many('g', 3, 'household-guard'), l: 'sergeant', p: figure('pikeman', { morale: 6 }) }
    const table = new Table({ f: 'raider' }, blue).do('spearWall', 'g1 g2 g3 l', 'p')
    expect(unmet(table.melee('g1', 'f', { support: 'p' }))).toBe('')
  })

  it('strike from behind a kneeling ally only while held', () => {
    const table = new Table({ f: 'raider' }, many('p', 2, 'pikeman')).do('kneel', 'p1')
    const supported = () => unmet(table.melee('p1', 'f', { support: 'p2' }))
    expect(supported()).toBe('')
    table.set('p2', { pike: 'dropped' })
    expect(supported()).toBe('No longer holds a pike: p2.')
  })

  it('are dropped when attacked outside their zone, and picked up', () => {
    const table = pikes()
    expect(table.play(table.melee('f', 'p1', { ticks: ['flank'], read: '-' })).status('p1').pike).toBe(
      'dropped',
    )
    expect(table.do('pickUpPike', 'p1').said).toMatch(/2 MP/)
  })
})

describe('a counter-charge', () => {
  const braced = (face) =>
    new Table({ f: 'raider', k: 'knight' }, { ...many('h', 2, 'halberdier'), l: 'sergeant' }).do(
      'counterCharge',
      'h1 h2 l',
      '',
      {},
      [face],
    )
  const charge = { ticks: ['charge'] }

  it('doubles DEF against a charge for this turn, if the leader passes', () => {
    const defence = (table, melee) => values(table.melee('k', 'h1', melee))[1]
    expect([
      defence(braced(8), charge),
      defence(braced(9), charge),
      defence(braced(8), {}),
      defence(braced(8).endTurn(), charge),
    ]).toEqual([10, 5, 5, 5])
  })

  it('strikes in the charger’s place with a higher ATT', () => {
    const table = braced(1)
    expect(values(table.melee('f', 'h1', charge)).slice(0, 2)).toEqual([16, 10])
    const plan = table.melee('f', 'h1 h2', { ...charge, read: 'DB' })
    expect(values(plan)).toEqual([20, 5, 1, 0])
    expect(table.play(plan).said).toMatch(/f is wounded. No advance/)
  })

  it('is open to pikes, whose +15 is added after the doubling, and decides who strikes', () => {
    const table = new Table({ f: 'raider', k: 'knight' }, { ...many('p', 5, 'pikeman'), l: 'sergeant' })
    table.do('pikes', 'p1 p2 p3 p4 p5').do('counterCharge', 'p1 p2 l', '', {}, [1])
    const scores = (foe, ...more) =>
      values(table.melee(foe, 'p1', { ticks: ['charge', ...more] })).slice(0, 2)
    // A pikeman is 6-4, the knight has ATT 28, and the raider is 8-5.
    expect(scores('k')).toEqual([56, 4 * 2 + 15])
    expect(scores('f')).toEqual([6 + 15, 5])
    expect(scores('f', 'flank')).toEqual([16, 4])
  })

  it('keeps the user’s adjustments when the roles are reversed', () => {
    const extra = { attack: 0, defence: 2, columns: -2, die: 1 }
    expect(values(braced(1).melee('f', 'h1 h2', { ...charge, extra }))).toEqual([20, 7, -1, 1])
  })
})

describe('a spear wall', () => {
  const wall = (ruleset = rules) =>
    new Table(
      { a: 'raider', bow: 'archer' },
      { ...many('g', 4, 'household-guard'), l: 'sergeant' },
      ruleset,
    ).do('spearWall', 'g1 g2 g3 l', 'g4')

  it('defends a column up, and its second rank attacks a column down without breaking it', () => {
    const table = wall()
    expect(values(table.melee('a', 'g1'))[2]).toBe(-1)
    const plan = table.melee('g4', 'a', { read: '-' })
    expect([values(plan)[2], formed(table.play(plan))]).toEqual([-1, 4])
  })

  it('covers at +3, or +2 by option', () => {
    const byTable = { ...rules, options: { ...rules.options, spearWallCoverFromTable: true } }
    expect([rules, byTable].map((it) => values(wall(it).shot('bow', 'g1'))[0])).toEqual([4, 3])
  })

  it('is a shield wall once its second rank is gone', () => {
    expect(wall().set('g4', {}, { health: 'dead' }).status('g1').formation).toBe('shieldWall')
  })
})

it.each([
  ['none', 3],
  ['broigne', 3],
  ['mail', 4],
  ['cuirass', 4],
])('rising in %s costs %i', (armour, cost) => {
  const table = new Table({ a: figure('raider', { armour }) }, { d: 'raider' }).set('a', { posture: 'prone' })
  expect(table.do('rise', 'a').said).toBe(`a gets up for ${cost} MP.`)
})

describe('a duel', () => {
  const lists = () => new Table({ a: 'berserker', m: 'raider' }, { d: 'raider' })

  it('is one Elite against one, without terrain or shooting, and its winner’s side gains morale', () => {
    const table = lists()
    expect(unmet(table.order('challenge', 'm', 'd'))).toMatch(/Elite/)
    table.do('challenge', 'a', 'd')
    expect(values(table.melee('a', 'd', { ticks: ['attackerFavoured'] }))[2]).toBe(0)
    expect(unmet(table.melee('a m', 'd'))).toMatch(/does not include: m/)
    expect(unmet(table.shot('m', 'd'))).toMatch(/No shooting/)
    expect(odds(table.order('morale', 'm')).Passes).toBe(0.5)
    table.play(table.melee('a', 'd', { read: 'DX' }))
    expect([table.fight.flow.duel, odds(table.order('morale', 'm')).Passes]).toEqual([null, 0.6])
  })

  it('marks the side that refuses', () => {
    expect(lists().do('challenge', 'a', 'd', { ticks: ['refused'] }).fight.flow).toMatchObject({
      duel: null,
      duelRefusers: ['blue'],
    })
  })
})
