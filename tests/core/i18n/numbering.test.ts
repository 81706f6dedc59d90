import { expect, it } from 'vitest'
import { closingGaps, numbered } from '@/core/i18n/numbering'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'

it.each([
  ['leaves a lone name alone', ['Knight', 'Archer', 'Archer'], [], ['Knight', 'Archer 1', 'Archer 2']],
  ['goes on from the highest number', ['Archer'], ['Archer 1', 'Archer 7'], ['Archer 8']],
  ['counts a plain name as the first', ['Écuyer'], ['ecuyer'], ['Écuyer 2']],
  ['numbers a copy from its stem', ['Archer 1'], ['Archer 1', 'Archer 2'], ['Archer 3']],
  ['keeps a number that is free', ['Panzer 38'], ['Panzer 35'], ['Panzer 38']],
])('%s', (_, names, taken, expected) => {
  expect(numbered(names, taken)).toEqual(expected)
})

it('makes room for the number in the longest name', () => {
  const longest = 'x'.repeat(MAX_NAME_LENGTH)
  const [name] = numbered([longest], [longest])
  expect(name).toMatch(/x 2$/)
  expect(name.length).toBeLessThanOrEqual(MAX_NAME_LENGTH)
})

it.each([
  ['Grunt 2', 'Grunt 1, Grunt 3, Grunt 4, Elite 3', 'Grunt 1, Grunt 2, Grunt 3, Elite 3'],
  ['Grunt 1, Grunt 3', 'Grunt 2, Grunt 4', 'Grunt 1, Grunt 2'],
  ['Grunt', 'Grunt 2', 'Grunt 1'],
  ['Grunt 2', 'Grunt 2, Grunt 3', 'Grunt 2, Grunt 3'],
  ['Spartan 104', 'Spartan 117', 'Spartan 117'],
])('without %s, numbers %s as %s', (hidden, shown, expected) => {
  const names = shown.split(', ')
  expect(names.map(closingGaps(hidden.split(', '), names)).join(', ')).toBe(expected)
})
