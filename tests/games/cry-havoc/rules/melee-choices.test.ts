import { describe, expect, it } from 'vitest'
import {
  meleeOf,
  possibleSupport,
  possibleTactics,
  supportOf,
  withTactic,
} from '@/games/cry-havoc/rules/fight/engagement'
import { many, Table } from '@tests/support/cry-havoc-fight'

const table = () => new Table({ ...many('a', 3, 'archer'), bird: 'falcon' }, many('b', 2, 'archer'))
const names = (figures) => figures.map(({ name }) => name)

describe('tactics', () => {
  const falconry = (attackerId, rest = {}) =>
    possibleTactics(table().fight, meleeOf([attackerId], ['b1'], rest)).filter((it) =>
      ['dive', 'harass', 'allOut'].includes(it),
    )

  it('include the three ways of Fauconnerie for a bird alone', () => {
    expect([falconry('bird'), falconry('a1')]).toEqual([['dive', 'harass', 'allOut'], []])
  })

  it('keep the one already chosen when the bird leaves', () => {
    expect(falconry('a1', { tactic: 'dive' })).toEqual(['dive'])
  })

  it('make a Charge en Passant a charge, once', () => {
    const melee = meleeOf(['a1'], ['b1'], { ticks: ['encircled'] })
    const passing = withTactic(withTactic(melee, 'passingCharge'), 'passingCharge')
    expect(passing).toEqual({ ...melee, tactic: 'passingCharge', ticks: ['encircled', 'charge'] })
    expect(withTactic(melee, 'stun')).toEqual({ ...melee, tactic: 'stun' })
  })
})

describe('support', () => {
  const melee = meleeOf(['a1'], ['b1'], { supportIds: ['a1', 'a2', 'b1'] })

  it('leaves out those who attack or defend', () => {
    expect(names(supportOf(table().fight, melee))).toEqual(['a2'])
  })

  it('can come from anybody else on the table, of either side', () => {
    expect(names(possibleSupport(table().fight, melee))).toEqual(['a3', 'bird', 'b2'])
    expect(names(possibleSupport(table().set('a3', { gone: true }).fight, melee))).toEqual(['bird', 'b2'])
  })
})
