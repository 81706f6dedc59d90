import { expect, it } from 'vitest'
import { total } from '@/core/explain/explained'
import { tickedTerms, toggled } from '@/core/explain/ticks'

const ticks = [
  { id: 'short', amount: -4, group: 'range' },
  { id: 'long', amount: 6, group: 'range' },
  { id: 'mask', amount: 4 },
  { id: 'silencer', amount: 1 },
  { id: 'blind' },
].map((it) => ({ ...it, label: it.id, source: 'house' }))

const after = (...clicks) => clicks.reduce((ticked, id) => toggled(ticks, ticked, id), [])

it('keeps one tick of a group, and any number of the others', () => {
  expect(after('mask', 'short', 'silencer', 'long')).toEqual(['mask', 'silencer', 'long'])
})

it('lets the one tick of a group be unticked', () => {
  expect(after('short', 'short')).toEqual([])
})

it('gives a term for each tick that has an amount', () => {
  const terms = tickedTerms(ticks, ['blind', 'mask', 'long'])
  expect([terms.map(({ label }) => label), total(terms)]).toEqual([['long', 'mask'], 10])
})
