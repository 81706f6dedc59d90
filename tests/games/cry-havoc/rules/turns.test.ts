import { describe, expect, it } from 'vitest'
import { activate, finish } from '@/echo/rules/activation'
import { tableOf } from '@/echo/rules/in-fight'
import { handedOver } from '@/echo/rules/sides'
import { havocEcho } from '@/games/cry-havoc/rules/fight/echo'
import { planEndTurn } from '@/games/cry-havoc/rules/fight/end-turn'
import { playingSide } from '@/games/cry-havoc/rules/fight/state'
import { planRemoval } from '@/games/cry-havoc/rules/fight/turns'
import { many, Table, unmet } from '@tests/support/cry-havoc-fight'
import { card, deckOf } from '@tests/support/echo'

const field = (red, blue = many('t', 3, 'raider')) =>
  Object.assign(new Table(red, blue), { keepsTurns: true })

describe('a figure attacks', () => {
  it('once, and in its own side’s turn', () => {
    const table = field({ a: 'raider' })
    expect(unmet(table.melee('t1', 'a'))).toBe('It is another side’s turn: t1.')
    table.play(table.melee('a', 't1', { read: '-' }))
    expect(unmet(table.melee('a', 't2'))).toBe('Has already attacked this turn: a.')
    expect(unmet(table.endTurn().melee('t1', 'a'))).toBe('')
    expect(unmet(table.endTurn().melee('a', 't2'))).toBe('')
  })

  it('as often as its passing charge declared: twice in the text’s example', () => {
    const table = field({ a: 'knight' })
    const pass = (target) =>
      table.melee('a', target, { tactic: 'passingCharge', ticks: ['charge'], passes: 2, read: '-' })
    table.play(pass('t1')).play(pass('t2'))
    expect(unmet(pass('t3'))).toMatch(/already attacked/)
  })

  it('at any time in a duel, which interrupts the game', () => {
    const table = field({ a: 'berserker' }).do('challenge', 'a', 't1')
    table.play(table.melee('a', 't1', { read: '-' }))
    expect([table.melee('t1', 'a'), table.melee('a', 't1')].map(unmet)).toEqual(['', ''])
  })
})

it('allows one offensive and one defensive shot, alone or in a volley', () => {
  const table = field({ ...many('a', 2, 'archer'), l: 'sergeant' })
  const volley = () => table.volley('a1 a2 l', 't1 t2 t3', { hits: 0 })
  table.play(volley())
  expect([volley(), table.shot('a1', 't1')].map(unmet)).toEqual([
    'Has already shot this turn: a1. Has already shot this turn: a2.',
    'Has already shot this turn: a1.',
  ])
  table.endTurn().play(table.shot('a1', 't1', { read: '-' }))
  expect(unmet(volley())).toBe('Has already shot this turn: a1.')
})

it('keeps what costs movement for a side’s own turn, but not a morale test', () => {
  const table = field({ a: 'raider' }).set('t1', { posture: 'prone' })
  expect([table.order('rise', 't1'), table.order('morale', 't1')].map(unmet)).toEqual([
    'It is another side’s turn: t1.',
    '',
  ])
})

it('does not end ECHO’s turn before its figures have their orders, and tells only the GM who they were', () => {
  const table = field({ a: 'raider' }, many('t', 2, 'raider'))
  table.fight = handedOver(table.fight, 'blue', true, deckOf(card()))
  const play = (place) => {
    const seen = tableOf(table.fight, havocEcho(table))
    table.fight = {
      ...table.fight,
      echo: finish(activate(table.fight.echo, seen, seen.figures[place]), seen),
    }
  }
  table.endTurn()
  play(0)
  const early = planEndTurn(table)
  expect([unmet(early), early.play().reports.map(({ secret }) => secret)]).toEqual([
    'ECHO has yet to play t2',
    [true, false],
  ])
  play(1)
  expect(unmet(planEndTurn(table))).toBe('')
})

describe('removing a figure', () => {
  it('passes the turn if it was the last of the side that plays', () => {
    const table = field({ a: 'raider' }, { t: 'raider' }).endTurn()
    table.play(planRemoval(table, 't'))
    expect([playingSide(table.fight), table.fight.round]).toEqual(['red', 2])
  })

  it('has what follows from its leaving the table', () => {
    const table = field({ c: 'banneret', a: 'archer' })
    table.play(planRemoval(table, 'c'))
    expect([playingSide(table.fight), table.owed()]).toEqual(['red', [['commanderLost', 1]]])
  })
})
