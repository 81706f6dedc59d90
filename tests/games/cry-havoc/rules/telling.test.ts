import { describe, expect, it } from 'vitest'
import { shotOf, shotTicks } from '@/games/cry-havoc/rules/fight/shot'
import { many, say, Table, unmet } from '@tests/support/cry-havoc-fight'

const notes = (plan) => plan.reminders.map(({ message }) => say(message)).join(' ')

describe('what a melee tells', () => {
  const pair = () => new Table({ a: 'berserker' }, { d: 'man-at-arms' })
  const said = (melee) => {
    const table = pair()
    return table.play(table.melee('a', 'd', melee)).said
  }

  it('names a charge, and what a ferocious one costs', () => {
    const title = (...ticks) => say(pair().melee('a', 'd', { ticks }).title)
    expect([title(), title('charge'), title('charge', 'ferocious')]).toEqual([
      'Attack on d',
      'Charge on d',
      'Ferocious charge on d',
    ])
    expect(said({ ticks: ['charge', 'ferocious'], read: '-' })).toMatch(/a is exposed/)
  })

  it('says when a tactic changes the result read', () => {
    expect(said({ tactic: 'push', read: 'DB' })).toMatch(
      /wounded. The tactic changes that result. d falls back/,
    )
    expect(said({ tactic: 'push', read: 'DR' })).not.toMatch(/changes/)
  })

  it('says that a bird stays on its prey, unless the prey is dead', () => {
    const allOut = (read) => {
      const table = new Table({ f: 'falconer' }, { d: 'peasant' })
      return table.play(table.melee('Falcon', 'd', { tactic: 'allOut', read })).said
    }
    expect(allOut('-')).toMatch(/Falcon stays on d/)
    expect(allOut('DF')).not.toMatch(/stays/)
  })

  it('names who attacks in a counter-charge', () => {
    const table = new Table({ f: 'raider' }, { ...many('h', 2, 'halberdier'), l: 'sergeant' })
    table.do('counterCharge', 'h1 h2 l', '', {}, [1])
    const plan = table.melee('f', 'h1 h2', { ticks: ['charge'] })
    expect(say(plan.title)).toBe('Counter-charge on f')
    expect(say(plan.reversal!)).toMatch(/Attacker: h1.+h2. Defender: f/)
    expect(notes(table.melee('f', 'h1'))).toMatch(/tick Charge/)
  })

  it('has the guard fall back before its prisoner escapes', () => {
    const table = new Table({ g: 'man-at-arms' }, { p: 'peasant', a: 'raider' })
    table.set('p', {}, { stunned: 1 }).do('capture', 'g', 'p')
    expect(table.play(table.melee('a', 'g', { read: 'DR' })).said).toMatch(/g falls back. p escapes/)
  })
})

describe('what a shot tells', () => {
  it.each([
    ['archer', true],
    ['slinger', true],
    ['peasant', false],
    ['household-guard', false],
  ])('holds a %s to the target priority: %s', (profile, bound) => {
    const table = new Table({ s: profile }, { t: 'raider' })
    expect(shotTicks(table, shotOf('s', 't')).some(({ id }) => id === 'notNearest')).toBe(bound)
    expect(notes(table.shot('s', 't')).includes('nearest enemy')).toBe(bound)
  })

  it('does not offer a loader to a crossbowman who has one', () => {
    const table = new Table({ x: 'crossbowman', l: 'peasant' }, { t: 'raider' }).do('loader', 'x', 'l')
    table.play(table.shot('x', 't', { read: '-' }))
    expect(unmet(table.shot('x', 't'))).toMatch(/^Even with a loader/)
  })
})
