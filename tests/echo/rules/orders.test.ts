import { expect, it } from 'vitest'
import { companionsPart, likelierLine, ordersFor, readRow } from '@/echo/rules/orders'
import { describeAction, describeCondition } from '@/echo/rules/wording'
import { say } from '@tests/support/echo'

const bearing = (lacks = '', more = {}) => ({
  ...{ hasFriend: true, facesHero: true, objective: '', ...more },
  can: (ability) => !lacks.split(' ').includes(ability),
})
const words = (orders) => orders.map(({ action, skipped }) => (skipped ? `(${action})` : action)).join(' ')

it.each([
  ['charge', '', 'charge melee'],
  ['killHero', '', 'killHero melee'],
  ['regroup ranged', '', 'regroup support ranged'],
  ['charge melee', '', 'charge melee'],
  ['charge', 'charge', 'run melee'],
  ['killHero', 'charge run', 'advance melee'],
  ['run ranged', 'run ranged', 'advance (ranged)'],
  ['regroup', 'support', 'regroup (support)'],
  ['charge', 'melee', 'charge (melee)'],
  ['advance changeLevel contact', 'climb', 'advance (changeLevel) contact'],
  ['groupHalf takeCover ranged burn', 'move', 'groupHalf (takeCover) ranged burn'],
])('reads "%s", for one who lacks "%s", as "%s"', (row, lacks, expected) => {
  expect(words(ordersFor(row.split(' '), bearing(lacks)))).toBe(expected)
})

it('counts a melee as a charge only if the figure did charge', () => {
  expect(['', 'charge', 'move'].map((lacks) => ordersFor(['charge'], bearing(lacks))[1].charging)).toEqual([
    true,
    false,
    false,
  ])
})

it('makes do without an opposing hero, or without a friend', () => {
  expect(words(ordersFor(['killHero'], bearing('', { facesHero: false })))).toBe('charge melee')
  expect(words(ordersFor(['regroup'], bearing('', { hasFriend: false })))).toBe('advance')
})

it('takes the nearest opponent for an objective, unless one is named (7.7)', () => {
  const note = (objective) => say(ordersFor(['objective'], bearing('', { objective }))[0].note)
  expect(note('')).toContain('the nearest opponent')
  expect(note('The mill')).toBe('Objective: The mill')
})

it('plays one line of an either-or in its place, and proposes the one that can be done (2.6)', () => {
  const row = ['advance', { either: [['ranged'], ['charge']] }, 'burn']
  expect([0, 1].map((line) => words(readRow(row, line, bearing())))).toEqual([
    'advance ranged burn',
    'advance charge melee burn',
  ])
  expect(['', 'ranged'].map((lacks) => likelierLine(row, bearing(lacks)))).toEqual([0, 1])
})

it('proposes a blow on the spot only to a figure in melee, or to one with nothing else to do', () => {
  const row = [{ either: [['melee'], ['ranged']] }]
  const bearings = [bearing(), bearing('', { engaged: true }), bearing('ranged')]
  expect(bearings.map((it) => likelierLine(row, it))).toEqual([1, 0, 0])
  expect(likelierLine([{ either: [['support'], ['advance', 'ranged']] }], bearing('ranged'))).toBe(1)
  expect(likelierLine([{ either: [['charge'], ['ranged']] }], bearing())).toBe(0)
})

it('gives companions what follows the group’s icon, less the deck actions', () => {
  expect(companionsPart(['ranged', 'groupSight', 'advance', 'burn'])).toEqual(['advance'])
})

it('shows lengths in the player’s unit (7.9)', () => {
  const inches = { length: 6, scale: 'in' }
  expect(say(describeAction('groupHalf', inches))).toContain('3\u00a0in')
  expect(say(describeCondition('E', { length: 10, scale: 'cm' }))).toContain('10\u00a0cm')
  expect(say(describeCondition('O', inches))).toContain('12\u00a0in')
})
