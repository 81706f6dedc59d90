import fc from 'fast-check'
import { expect, it } from 'vitest'
import { prose } from '@/formats/post/post'
import { splitPost } from '@/formats/post/split'

const character = (title, length) => [
  { title, lines: [{ lead: 'Gear:', text: 'x'.repeat(length) }] },
  ...prose('Story', 'Born on Reach.'),
]

it('cuts between characters, each with its story', () => {
  const post = ['Ana', 'Bo', 'Cy'].flatMap((name) => character(name, 900))
  const parts = splitPost(post, 'markdown')
  expect(parts.map((part) => part.match(/## \w+|Reach/g))).toEqual([
    ['## Ana', 'Reach', '## Bo', 'Reach'],
    ['## Cy', 'Reach'],
  ])
})

it.each(['markdown', 'text'])('in %s, loses no letter and passes no limit, however long a line', (format) => {
  const text = fc.string({
    unit: fc.constantFrom('z', 'z', 'z', ' ', '*', '💀', '\n'),
    maxLength: 1500,
    size: 'max',
  })
  const lettersIn = (words) => words.replace(/[^z]/g, '').length
  fc.assert(
    fc.property(fc.array(text, { maxLength: 3 }), (stories) => {
      const parts = splitPost(
        stories.flatMap((it) => [{ title: 'Ana' }, ...prose('Story', it)]),
        format,
        200,
      )
      expect(parts.filter(({ length }) => length > 200)).toEqual([])
      expect(lettersIn(parts.join())).toBe(lettersIn(stories.join()))
    }),
    { seed: 19, numRuns: 20 },
  )
})
