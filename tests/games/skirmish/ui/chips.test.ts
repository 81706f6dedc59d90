import { expect, it } from 'vitest'
import { chipsOf } from '@/games/skirmish/ui/fight/chips'
import { say, table, tank, wounds } from '@tests/support/skirmish-fight'

function chips(fields) {
  const vehicle = tank('a', fields)
  return chipsOf(table('orders', vehicle), vehicle).map(({ label }) => say(label))
}

it('counts the wounded and the shocked of a crew', () => {
  const hurt = { ...wounds(2), condition: 'conscious' }
  expect(chips({ state: { crew: [hurt, hurt] }, status: { order: null, crewShock: [0, 2] } })).toEqual([
    '2 crew wounded',
    '1 crew in shock',
  ])
})

it('says that a slowed vehicle has lost its crew', () => {
  const dead = { wounds: [], condition: 'dead' }
  expect(chips({ state: { halvings: 1, crew: [dead, dead] } })).toContain('Crew 0/2')
})
