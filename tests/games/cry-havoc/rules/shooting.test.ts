import { describe, expect, it } from 'vitest'
import {
  cellAt,
  gridOf,
  gridText,
  houseGrid,
  readGrid,
  RESULT_TABLES,
  withGrid,
} from '@/games/cry-havoc/rules/fight/results'
import { sizeTerm, volleyEffect } from '@/games/cry-havoc/rules/fight/volley'
import { withBuild } from '@/games/cry-havoc/rules/sheet'
import { rulesSchema } from '@/games/cry-havoc/rules/outline'
import { many, odds, say, Table, unmet, values } from '@tests/support/cry-havoc-fight'
import { copy, figure, rules } from '@tests/support/cry-havoc-figures'

const butts = (s, rest = {}) => new Table({ s, ...rest }, { t: 'raider', k: 'knight' })

describe('a shot', () => {
  it('adds range, indirect fire, marksmanship, fatigue, cover, kneeling and armour', () => {
    const table = new Table({ s: withBuild(figure('archer'), { marksmanship: -2 }) }, { t: 'man-at-arms' })
    table.set('s', {}, { tired: true }).set('t', { cover: 1, posture: 'kneeling' })
    expect(values(table.shot('s', 't', { range: 'long', ticks: ['indirect'] }))).toEqual([
      2 + 1 - 2 + 1 + 1 + 1 + 1,
    ])
  })

  it('reads the weapon’s column, and the mounted table for a rider', () => {
    const table = butts('slinger')
    expect(odds(table.shot('s', 't'))).toEqual({
      ...{ 'Defender: killed': 0.1, 'Defender: wounded': 0.2, 'Defender: stunned': 0.1 },
      ...{ 'Defender: falls back': 0.2, 'No effect': 0.4 },
    })
    expect(table.play(table.shot('s', 'k'), [2]).state('k')).toMatchObject({
      mountHealth: 'dead',
      stunned: 1,
    })
  })

  it('gives a trained thrower −1 with stones only', () => {
    const die = (profile, weapon) => values(butts(profile).shot('s', 't', { weapon }))[0]
    expect([die('javelineer', 0), die('javelineer', 1), die('peasant', 0)]).toEqual([0, -1, 0])
  })

  it('aims at −1 with a regular’s crossbow', () => {
    const aimed = (sheet) => butts(sheet).shot('s', 't', { ticks: ['aimed'] })
    expect([values(aimed('crossbowman')), unmet(aimed('crossbowman'))]).toEqual([[-1], ''])
    expect(unmet(aimed(figure('crossbowman', { status: 'irregular' })))).toBe('s needs: Regular.')
    expect(unmet(aimed('archer'))).toBe('s needs: Crossbow.')
  })

  it.each([
    ['javelineer', ['behindAlly', 'onAxis'], 'short', /No direct throw/],
    ['javelineer', ['behindAlly', 'indirect'], 'medium', /^$/],
    ['archer', ['behindAlly'], 'short', /axis/],
    ['archer', ['behindAlly', 'onAxis'], 'short', /^$/],
    ['archer', ['behindAlly', 'indirect'], 'short', /No indirect/],
    ['horse-archer', ['behindAlly'], 'short', /^$/],
    ['horse-archer', ['outOfView'], 'short', /field of view/],
    ['archer', ['notNearest'], 'short', /most threatening/],
    ['archer', ['notNearest', 'directed'], 'short', /^$/],
    ['chieftain', ['notNearest'], 'short', /^$/],
  ])('by a %s with %j at %s range', (profile, ticks, range, verdict) => {
    expect(unmet(butts(profile).shot('s', 't', { ticks, range }))).toMatch(verdict)
  })

  it.each(['archer', 'javelineer'])('by a %s passes normally over a kneeling ally', (profile) => {
    const over = (allies, tick) =>
      unmet(
        butts(profile, allies)
          .do('kneel', 'a')
          .shot('s', 't', { ticks: [tick] }),
      )
    expect(over({ a: 'raider' }, 'behindAlly')).toBe('')
    expect(over({ a: 'raider', b: 'raider' }, 'overKneeling')).toBe('')
    expect(over({ a: 'raider', b: 'raider' }, 'behindAlly')).not.toBe('')
  })

  it('cannot be thrown kneeling', () => {
    expect(unmet(butts('javelineer').do('kneel', 's').shot('s', 't'))).toMatch(/No throwing/)
  })
})

describe('a crossbow', () => {
  const crew = () => butts('crossbowman', { l: 'peasant' })
  const fire = (table) => table.play(table.shot('s', 't'), [10])
  const canFire = (table) => unmet(table.shot('s', 't')) === ''

  it('shoots once a turn, or once each way with a loader', () => {
    expect(canFire(fire(crew()).endTurn())).toBe(false)
    expect(canFire(fire(crew()).nextRound())).toBe(true)
    const served = fire(crew().do('loader', 's', 'l'))
    expect([canFire(served), canFire(served.endTurn()), canFire(fire(served))]).toEqual([false, true, false])
  })

  it('does not reload kneeling without a loader', () => {
    expect(canFire(fire(crew().do('kneel', 's')).nextRound())).toBe(false)
    expect(canFire(fire(crew().do('kneel', 's').do('loader', 's', 'l')).nextRound())).toBe(true)
  })

  it('loses its loader to a melee or a move', () => {
    const table = crew().do('loader', 's', 'l')
    expect(table.play(table.melee('t', 'l', { read: '-' })).status('s').loaderId).toBeNull()
    expect(crew().do('loader', 's', 'l').do('partLoader', 'l').status('s').loaderId).toBeNull()
  })
})

describe('a volley', () => {
  const bowman = (changes = {}) => withBuild(figure('archer', changes), { weapons: [copy('composite-bow')] })
  const company = () =>
    new Table(
      { ...many('a', 2, bowman()), l: bowman({ grade: 'leader', morale: 8 }) },
      many('t', 15, 'man-at-arms'),
    )
  const everyone = Object.keys(many('t', 15, '')).join(' ')
  const example = { range: 'long', ticks: ['indirect'] }

  it('at 15 hexes under a leader who shoots, long and indirect, is −4, and each hit is one wound', () => {
    const table = company()
    const plan = table.volley('a1 a2 l', everyone, example)
    expect([values(plan), unmet(plan)]).toEqual([[-4], ''])
    expect(plan.damage[0].hits.map(({ modifier, effect }) => [modifier.value, effect])).toEqual([
      [0, 'wound'],
    ])
    table.play(plan, [10, 3, 10, 15, 10, 7])
    const wounded = table.fight.fighters.filter(({ sheet }) => sheet.state.health === 'wounded')
    expect(wounded.map(({ name }) => name)).toEqual(['t3', 't7', 't15'])
  })

  it('gives the exact odds of each number of hits', () => {
    // −1 −1 +2 +1: each of two hits on 1 to 6.
    const plan = company().volley('a1 a2 l', 't1 t2 t3', {
      range: 'long',
      ticks: ['indirect', 'leaderHolds'],
    })
    expect(odds(plan)).toEqual({ '2 hits': 0.36, '1 hit': 0.48, 'no hit': 0.16 })
  })

  it('kills with two wounds, and takes hits counted on the user’s sheet', () => {
    const table = company()
    table.play(table.volley('a1 a2 l', 't1 t2 t3', { range: 'short', hits: 1 }), [2])
    expect(table.state('t2').health).toBe('dead')
  })

  it('needs a leader and three hexes', () => {
    expect(unmet(company().volley('a1 a2', 't1 t2'))).toMatch(/Commanding grade.+3 hexes/)
  })

  it('has the printed bonuses', () => {
    const bonuses = [2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 40].map((hexes) => sizeTerm(hexes, rules)?.amount)
    expect(bonuses).toEqual([undefined, -1, -1, -2, -2, -3, -3, -4, -4, -5, -5])
  })

  it('has the printed damage table', () => {
    expect([-3, -1, 0, 1, 2, 3, 4, 9].map((it) => volleyEffect(it, rules)).join(' ')).toBe(
      'twoWounds twoWounds wound wound stun fallBack nothing nothing',
    )
  })
})

describe('the result tables', () => {
  const lines = (line, count = 10) => Array(count).fill(line).join('\n')
  const refusal = (table, text) => {
    try {
      return readGrid(table, text)
    } catch (error) {
      return say(error.reason)
    }
  }

  it('are house, but for the one printed cell', () => {
    expect(cellAt(rules, 'meleeMounted', 8, 3)).toEqual({ row: 3, result: 'MA', source: 'book:Coupe-jarret' })
    expect([-5, 30].map((roll) => cellAt(rules, 'melee', 3, roll))).toEqual([
      { row: 1, result: 'DB', source: 'house' },
      { row: 10, result: 'AB', source: 'house' },
    ])
  })

  it.each(RESULT_TABLES)('%s reads back from its text', (table) => {
    expect(readGrid(table, gridText(houseGrid(table)))).toEqual(houseGrid(table))
  })

  it('can be replaced, kept in the ruleset, and restored', () => {
    const own = rulesSchema.parse(withGrid(rules, 'melee', readGrid('melee', lines('dx;;;;;;;;;;;AR'))))
    const table = new Table({ a: 'peasant' }, { d: 'sergeant' }, own)
    expect(odds(table.melee('a', 'd'))).toEqual({ 'Defender: killed': 1 })
    expect(cellAt(own, 'melee', 14, 1)).toMatchObject({ result: 'AR', source: 'user' })
    expect(gridOf(withGrid(own, 'melee', null), 'melee')).toEqual(houseGrid('melee'))
  })

  it('say where a pasted one is wrong', () => {
    expect(refusal('missile', lines('DB DR -', 9))).toMatch(/there are 9/)
    expect(refusal('missile', `${lines('DB DR -', 9)}\nDB DR`)).toBe('Line 10: 2 cells instead of 3.')
    expect(refusal('missile', lines('DB AB -'))).toMatch(/^Line 1, column 2: “AB” is not a result/)
    expect(rulesSchema.safeParse({ ...rules, results: { melee: [['DB']] } }).success).toBe(false)
  })
})
