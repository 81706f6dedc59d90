import { expect, it } from 'vitest'
import { nextItem, placeIn, toggledAround, toggledLines } from '@/formats/markdown/marks'

/** The selection is written between ‹ and ›. */
const draft = (marked) => ({
  text: marked.replace(/[‹›]/g, ''),
  start: marked.indexOf('‹'),
  end: marked.indexOf('›') - 1,
})

it.each([
  ['a ‹word ›here', '**', 'a **‹word›** here'],
  ['a **‹word›**', '**', 'a ‹word›'],
  ['a **‹word›**', '*', 'a ***‹word›***'],
  ['a ***‹word›***', '*', 'a **‹word›**'],
  ['a ‹›', '*', 'a *‹›*'],
])('%j with %s gives %j', (before, mark, after) => {
  expect(toggledAround(draft(before), mark)).toEqual(draft(after))
})

it('marks whole lines, and unmarks them', () => {
  expect(toggledLines(draft('a\nb‹b\nc›c\nd'), '- ').text).toBe('a\n- bb\n- cc\nd')
  expect(toggledLines(draft('‹›- a\nb'), '- ').text).toBe('a\nb')
})

it.each([
  ['  - one‹›', '  - one\n  - ‹›'],
  ['9) nine‹›\nend', '9) nine\n10) ‹›\nend'],
  ['- one\n- ‹›', '- one\n‹›'],
])('Enter in %j gives %j', (before, after) => {
  expect(nextItem(draft(before))).toEqual(draft(after))
})

it('leaves Enter alone outside a list', () => {
  expect(nextItem(draft('-2 to hit‹›'))).toBeNull()
})

it('finds in the source the place of a click in its drawing', () => {
  const source = '## Room\nSee [[Quill|the man]] in the **room** now'
  expect(source.slice(placeIn(source, 'Room See the man in the ro', 'om'))).toBe('om** now')
  expect(source.slice(placeIn(source, 'Room\n', 'See '))).toMatch(/^See/)
})
