import { expect, it } from 'vitest'
import { fold } from '@/core/i18n/text'
import { rank } from '@/ui/shell/palette/ranking'

const item = (name, more = '') => ({ name: fold(name), shown: name, text: fold(`${name} ${more}`) })
const found = (query, ...groups) =>
  rank(
    groups.map((items) => ({ items })),
    query,
  ).map(({ items }) => items.map(({ shown }) => shown))

it('puts the whole name first, then its start, a word’s start, its middle and the rest', () => {
  const items = [
    item('Kate', 'marine'),
    item('Submarine'),
    item('Ex-marine'),
    item('Marines'),
    item('Marine'),
  ]
  expect(found('marine', [...items, item('Pilot')])).toEqual([items.map(({ shown }) => shown).reverse()])
})

it('puts a name in the other language after those on show, and before a description', () => {
  const sniper = { ...item('Tireur', 'marksman'), aliases: 'tireur marksman' }
  expect(found('mar', [item('Fusil', 'de marine'), sniper, item('Calmar')])).toEqual([
    ['Calmar', 'Tireur', 'Fusil'],
  ])
})

it('ignores case, accents, ligatures and the order of words, and reads no pattern', () => {
  const items = [item('Inès Cœur'), item('Inès (2)')]
  expect(found('  COEUR ines', items)).toEqual([['Inès Cœur']])
  expect(found('(2', items)).toEqual([['Inès (2)']])
  expect(found('.*', items)).toEqual([])
})

it('leads with the group that has the best match, and otherwise keeps the order', () => {
  const groups = [[item('Unggoy 1'), item('Unggoy 2')], [item('Unggoy')], [item('Fatigue')]]
  expect(found('unggoy', ...groups)).toEqual([['Unggoy'], ['Unggoy 1', 'Unggoy 2']])
  expect(found('ung', ...groups)).toEqual([['Unggoy 1', 'Unggoy 2'], ['Unggoy']])
})
