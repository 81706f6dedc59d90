import { expect, it } from 'vitest'
import { ranked, reasonFor } from '@/echo/rules/ranking'
import { say } from '@tests/support/echo'

const option = (label, more = {}) => ({
  label,
  targets: 1,
  size: 1,
  reliability: 0.5,
  effects: [],
  preset: null,
  ...more,
})

// In each of the text's examples, the loser is given the edge on every later criterion.
it.each([
  ['4.1.1', option('spell', { targets: 3 }), option('shot', { size: 5, reliability: 1, effects: ['fire'] })],
  ['4.1.2', option('sword', { size: 3 }), option('knife', { reliability: 1, effects: ['fire'] })],
  ['4.1.2', option('mystic shield', { size: 3 }), option('bow', { reliability: 1 })],
  [
    '4.1.3',
    option('knife', { reliability: 4 / 6 }),
    option('improvised', { reliability: 3 / 6, effects: ['fire'] }),
  ],
  ['4.1.4', option('torch', { effects: ['fire'] }), option('fist')],
])('ranks as ECHO %s does', (section, stronger, weaker) => {
  expect(ranked([weaker, stronger])).toEqual([stronger, weaker])
  expect(ranked([stronger, weaker])).toEqual([stronger, weaker])
  const { message, source } = reasonFor([stronger, weaker])
  expect(source).toBe(`book:ECHO ${section}`)
  expect(say(message)).toContain(weaker.label)
})

it('drops what cannot work or does nothing, however many it reaches', () => {
  const options = [
    option('dud', { targets: 9, size: 0 }),
    option('too far', { size: 9, reliability: 0 }),
    option('knife'),
  ]
  expect(ranked(options).map(({ label }) => label)).toEqual(['knife'])
})

it('keeps the first of two equals, as a house rule', () => {
  const options = ranked([option('left'), option('right', { size: 1.001 })])
  expect([options[0].label, reasonFor(options).source]).toEqual(['left', 'house'])
})
