import { describe, expect, it } from 'vitest'
import { replay } from '@/core/dice/step'
import { Refusal } from '@/core/i18n/message'
import { attackOptions } from '@/games/cry-havoc/rules/fight/options'
import { ODDS } from '@/games/cry-havoc/rules/fight/results'
import { withBuild } from '@/games/cry-havoc/rules/sheet'
import { many, odds, say, Table, unmet, values } from '@tests/support/cry-havoc-fight'
import { copy, figure, rules } from '@tests/support/cry-havoc-figures'

const man = (attack, defence, rest = {}) => figure('raider', { attack, defence, ...rest })
const column = (plan) => ODDS[plan.reading.column]
const extra = (changes) => ({ extra: { attack: 0, defence: 0, columns: 0, die: 0, ...changes } })
const duo = (a = 'raider', d = 'raider', ruleset = rules) => new Table({ a }, { d }, ruleset)

describe('the worked examples', () => {
  it('30 against a kneeling 8 supported by 6 and 5 is 1/1', () => {
    const table = new Table({ c: man(30, 5) }, { a1: man(5, 8), a2: man(5, 5), a3: man(5, 6) })
    expect(unmet(table.melee('c', 'a1', { support: 'a2 a3' }))).toMatch(/Only a kneeling/)
    const plan = table.do('kneel', 'a1').melee('c', 'a1', { support: 'a2 a3' })
    expect([...values(plan), column(plan), unmet(plan)]).toEqual([30, 19, 0, 0, '1/1', ''])
  })

  it('a passing charge of ATT 28 on two targets is 56 at −2C, and stops on AR or AB', () => {
    const table = duo('knight')
    const passing = { tactic: 'passingCharge', ticks: ['charge'], passes: 2 }
    expect(values(table.melee('a', 'd', passing))).toEqual([56, 5, -2, 0])
    expect(table.play(table.melee('a', 'd', { ...passing, read: 'DR' })).said).toMatch(/may ride on/)
    expect(table.play(table.melee('a', 'd', { ...passing, read: 'AR' })).said).toMatch(/ends here/)
    expect(unmet(table.melee('d', 'a', passing))).toMatch(/Rider or Joust/)
  })

  it('a hamstring by ATT 7 on DEF 3, encircled and outnumbered, is 6/1; a 2 kills the mount and stuns the rider', () => {
    const table = duo(
      'cutthroat',
      withBuild(figure('knight', { armour: 'none' }), { mount: copy('barded-warhorse') }),
    )
    const plan = table.melee('a', 'd', { tactic: 'hamstring', ticks: ['encircled', 'outnumbered'] })
    expect([...values(plan), column(plan)]).toEqual([14, 3, 2, 1, '6/1'])
    expect(odds(plan)).toHaveProperty(['Defender: mount killed, rider stunned'])
    expect(table.play(plan, [2]).state('d')).toMatchObject({
      mountHealth: 'dead',
      stunned: 1,
      health: 'healthy',
    })
  })
})

describe('the column', () => {
  it.each([
    [5, 5, 0, '1/1'],
    [14, 5, 0, '2/1'],
    [4, 5, 0, '1/2'],
    [4, 9, 0, '1/3'],
    [3, 10, 0, '1/4'],
    [1, 99, 0, '1/4'],
    [99, 1, 0, '12/1'],
    [5, 5, -1, '1/2'],
    [4, 5, 1, '1/1'],
    [11, 1, 5, '12/1'],
    [99, 1, -1, '11/1'],
  ])('%i against %i, shifted by %i, is %s', (attack, defence, columns, expected) => {
    expect(column(duo(man(attack, 1), man(1, defence)).melee('a', 'd', extra({ columns })))).toBe(expected)
  })

  it('sums several figures, counts outnumbering once, and wounds only the first', () => {
    const table = new Table(many('a', 3, 'raider'), many('d', 2, 'raider'))
    const plan = table.melee('a1 a2 a3', 'd2 d1', { ticks: ['outnumbered'], read: 'DB' })
    expect(values(plan)).toEqual([24, 10, 1, 0])
    table.play(plan)
    expect([table.state('d1').health, table.state('d2').health]).toEqual(['healthy', 'wounded'])
    expect(table.play(table.melee('a1', 'd1 d2', { read: 'DR' })).said).toMatch(
      /d1 falls back. d2 falls back/,
    )
  })

  it('gives the exact odds, with armour and fatigue on the die', () => {
    const table = duo(man(7, 5), 'man-at-arms').set('a', {}, { tired: true })
    expect(odds(table.melee('a', 'd'))).toEqual({
      'Defender: falls back': 0.2,
      'No effect': 0.2,
      'Attacker: falls back': 0.2,
      'Attacker: wounded': 0.4,
    })
  })
})

describe('impossible input', () => {
  it('explains a DEF of 0, and cannot be overruled', () => {
    const table = duo()
    const plan = table.melee('a', 'd', extra({ defence: -5 }))
    expect(say(plan.problem)).toMatch(/DEF of 0/)
    expect(() => table.play(plan, [1], true)).toThrow(Refusal)
  })

  it('refuses a tactic without its prerequisite, until it is overruled', () => {
    const table = duo()
    const plan = table.melee('a', 'd', { ticks: ['charge', 'ferocious'] })
    expect(() => table.play(plan, [1])).toThrow(Refusal)
    expect(table.play(plan, [1], true).said).toMatch(/^Overruled: a needs: Elite/)
  })

  it.each(['passingCharge', 'hamstring', 'jump', 'dive', 'harass', 'allOut'])(
    'takes one target at a time: %s',
    (tactic) => {
      const table = new Table({ a: 'knight' }, many('d', 2, 'knight'))
      expect(say(table.melee('a', 'd1 d2', { tactic }).problem)).toMatch(/one target for each roll/)
      expect(table.melee('a', 'd1', { tactic }).problem).toBeNull()
    },
  )

  it('needs a mount to hamstring, and living figures', () => {
    expect(say(duo().melee('a', 'd', { tactic: 'hamstring' }).problem)).toBe('d is not mounted.')
    expect(say(duo().set('d', {}, { health: 'dead' }).melee('a', 'd').problem)).toMatch(/no longer in play/)
    expect(unmet(duo('knight', 'knight').melee('a', 'd', { tactic: 'hamstring' }))).toMatch(/Honourable/)
  })
})

describe('changed results', () => {
  const outcome = (table, tactic, read) => Object.keys(odds(table.melee('a', 'd', { tactic, read })))[0]

  it.each([
    ['stun', 'DR', 'Defender: falls back'],
    ['stun', 'DA', 'Defender: stunned'],
    ['stun', 'DB', 'Defender: knocked out'],
    ['stun', 'DF', 'Defender: knocked out'],
    ['stun', 'DX', 'Defender: knocked out'],
    ['stun', 'AB', 'Attacker: wounded'],
    ['push', 'DA', 'Defender: falls back'],
    ['push', 'DB', 'Defender: falls back'],
    ['push', 'DF', 'Defender: prone'],
    ['push', 'DX', 'Defender: prone'],
    ['unbalance', 'DR', 'Defender: falls back'],
    ['unbalance', 'AR', 'Attacker: falls back'],
    ['unbalance', '-', 'No effect'],
    ['unbalance', 'DA', 'Defender: prone'],
    ['unbalance', 'DX', 'Defender: prone'],
    ['unbalance', 'AB', 'Attacker: prone'],
    ['polearmReach', 'AB', 'No effect'],
    ['polearmReach', 'AR', 'No effect'],
    ['dive', 'AB', 'No effect'],
  ])('%s turns %s into "%s"', (tactic, read, expected) => expect(outcome(duo(), tactic, read)).toBe(expected))

  it.each([
    ['DR', { posture: 'prone' }, {}, 'wounded'],
    ['DA', { posture: 'prone' }, {}, 'wounded'],
    ['DB', { posture: 'prone' }, {}, 'killed'],
    ['DR', { posture: 'kneeling' }, {}, 'prone'],
    ['DB', {}, { health: 'wounded' }, 'killed'],
    ['DA', {}, { health: 'wounded' }, 'killed'],
    ['DB', {}, { stunned: 1 }, 'killed'],
  ])('%s on %j %j leaves it %s', (read, status, state, expected) => {
    expect(outcome(duo().set('d', status, state), 'plain', read)).toBe(`Defender: ${expected}`)
  })

  it.each([
    [{}, { health: 'wounded' }, 'd was already wounded or stunned. d is killed.'],
    [{ posture: 'prone' }, {}, 'd is prone, which makes the result worse. d is wounded.'],
  ])('says why a stun does more to %j %j', (status, state, why) => {
    const table = duo().set('d', status, state)
    expect(table.play(table.melee('a', 'd', { read: 'DA' })).said).toContain(why)
  })

  it('stuns a kneeling figure forced back, by option', () => {
    const table = duo('raider', 'raider', {
      ...rules,
      options: { ...rules.options, kneelingFallsStunned: true },
    })
    expect(outcome(table.do('kneel', 'd'), 'plain', 'DR')).toBe('Defender: stunned')
  })

  it('knocks out even the wounded for D6 of their own turns', () => {
    const table = duo().set('d', {}, { health: 'wounded' })
    table.play(table.melee('a', 'd', { tactic: 'stun', read: 'DX' }), [2])
    expect(table.state('d')).toMatchObject({ health: 'wounded', stunned: 2 })
    expect(table.endTurn().state('d').stunned).toBe(2)
    expect(table.endTurn().state('d').stunned).toBe(1)
    expect(table.nextRound().said).toBe('d comes round.')
    expect(table.fight.round).toBe(3)
  })

  // The text stuns one who kneels, and wounds a hamstrung mount. It kills neither for being wounded already.
  it('marks as house the deaths that the text does not print', () => {
    const lastSource = (plan) => replay(plan.play(), []).result.reports[0].events.at(-1).source
    const kneeling = duo('raider', 'raider', {
      ...rules,
      options: { ...rules.options, kneelingFallsStunned: true },
    }).do('kneel', 'd')
    const forceBack = () => lastSource(kneeling.melee('a', 'd', { read: 'DR' }))
    expect(forceBack()).toBe('book:Agenouillé')
    kneeling.set('d', {}, { health: 'wounded' })
    expect(forceBack()).toBe('house')

    const riding = duo('cutthroat', 'knight')
    const cut = () => lastSource(riding.melee('a', 'd', { tactic: 'hamstring', read: 'DB' }))
    expect(cut()).toBe('book:Coupe-jarret')
    riding.set('d', {}, { mountHealth: 'wounded' })
    expect(cut()).toBe('house')
  })

  it('gives a hamstring’s wounds to the mount', () => {
    const table = duo('cutthroat', 'knight')
    const cut = () => table.play(table.melee('a', 'd', { tactic: 'hamstring', read: 'DB' })).state('d')
    expect(cut()).toMatchObject({ health: 'healthy', mountHealth: 'wounded' })
    expect(cut()).toMatchObject({ health: 'healthy', mountHealth: 'dead' })
  })
})

describe('modifiers', () => {
  it.each([
    ['plain', 1],
    ['stun', 2],
    ['push', 0],
    ['unbalance', 0],
  ])('armour against %s is %i', (tactic, die) => {
    expect(duo('raider', 'sergeant').melee('a', 'd', { tactic }).reading.die.value).toBe(die)
  })

  it('doubles a jump, with two columns, and +1 each for mount and armour', () => {
    const table = duo('raider', 'knight')
    expect(values(table.melee('a', 'd', { tactic: 'jump', ticks: ['charge'] }))).toEqual([16, 15, 2, 2])
    expect(values(table.melee('a', 'd', { tactic: 'jump', ticks: ['expected'] }))[2]).toBe(1)
  })

  it('leaves a ferocious charger a column down until its next turn', () => {
    const table = duo('berserker')
    expect(unmet(table.melee('a', 'd', { ticks: ['ferocious'] }))).toMatch(/needs a charge/)
    const plan = table.melee('a', 'd', { tactic: 'push', ticks: ['ferocious'], read: '-' })
    expect(values(plan)).toEqual([14, 5, 1, 0])
    expect(values(table.play(plan).endTurn().melee('d', 'a'))[2]).toBe(1)
    expect(values(table.endTurn().melee('d', 'a'))[2]).toBe(0)
  })

  it('gives polearms their reach', () => {
    const table = new Table({ a: 'halberdier', e: 'household-guard', r: 'raider' }, { d: 'raider' })
    expect(values(table.melee('a', 'd', { tactic: 'polearmReach' }))[2]).toBe(-1)
    expect(['a', 'r'].map((it) => values(table.melee(it, 'd', { ticks: ['defenderDifficult'] }))[2])).toEqual(
      [2, 1],
    )
    const over = table.melee('r', 'd', { support: 'e' })
    expect([...values(over), unmet(over)]).toEqual([18, 5, 0, 0, ''])
    expect(unmet(table.melee('r', 'd', { support: 'a' }))).toBe('a needs: Elite.')
    const kneeling = table.do('kneel', 'r').melee('r', 'd', { support: 'a' })
    expect([...values(kneeling), unmet(kneeling)]).toEqual([18, 5, -1, 0, ''])
  })

  it('gives a defending polearm or pike its column against an attacker on difficult ground', () => {
    const shift = (defender) =>
      values(duo('raider', defender).melee('a', 'd', { ticks: ['attackerDifficult'] }))[2]
    expect(['raider', 'halberdier', 'pikeman'].map(shift)).toEqual([-1, -2, -2])
  })

  it('credits the book with a rider’s charge, and the house with one on foot', () => {
    const source = (attacker) =>
      duo(attacker).melee('a', 'd', { ticks: ['charge'] }).numbers[0].terms[1].source
    expect(['knight', 'raider'].map(source)).toEqual(['book:Charge en Passant', 'house'])
  })

  it('uses wounded scores when prone (ATT) or immobilised (both)', () => {
    const scores = (status) => values(duo().set('a d', status).melee('a', 'd')).slice(0, 2)
    expect([{}, { posture: 'prone' }, { immobilised: true }].map(scores)).toEqual([
      [8, 5],
      [4, 5],
      [4, 3],
    ])
  })
})

it('lists a figure’s lawful attacks, the likeliest to hurt first', () => {
  const options = attackOptions(duo('archer'), 'a', 'd')
  expect(options.map(({ label }) => say(label))).not.toContain('Hamstring')
  // The longbow stuns or worse on 1 to 5; the jump is 10 against 5 and two columns, so 4/1.
  expect(options.slice(0, 2).map(({ label, casualtyChance }) => [say(label), casualtyChance])).toEqual([
    ['Jumping attack', 0.5],
    ['Longbow', 0.5],
  ])
})
