import { describe, expect, test } from 'vitest'
import { resolveLink } from '@/ui/features/help/contents'
import { parseGuide } from '@/ui/features/help/guide'
import { CHAPTERS, PAGES, PICTURES } from '@/ui/features/help/manual'

const elementsIn = (nodes) => nodes.flatMap((it) => (it.tag ? [it, ...elementsIn(it.children)] : []))
const pages = new Map()
for (const [path, load] of PAGES) pages.set(path, elementsIn(parseGuide(await load())))

describe('the manual in the app', () => {
  test('lists every page, each French one beside its English', () => {
    const listed = CHAPTERS.flatMap(({ en, fr }) => [en.path, ...(fr ? [fr.path] : [])])
    expect(listed.toSorted()).toEqual([...PAGES.keys()].toSorted())
    expect(CHAPTERS.find(({ en }) => en.path === 'games/echo-decks').fr.path).toBe('fr/jeux/echo-paquets')
  })

  test('has the page and the heading of every link, and every picture', () => {
    const broken = [...pages].flatMap(([path, elements]) =>
      elements.flatMap(({ attributes: { href, src } }) => {
        const to = (href ?? src) && resolveLink(path, href ?? src)
        if (!to || /\.json$|^architecture$/.test(to.path)) return []
        const isThere = src
          ? PICTURES.has(to.path)
          : pages.get(to.path)?.some((it) => !to.anchor || it.attributes['data-anchor'] === to.anchor)
        return isThere ? [] : `${path}: ${href ?? src}`
      }),
    )
    expect(broken).toEqual([])
  })

  test.each([
    ['../../guides/backups.md#restoring', { path: 'guides/backups', anchor: 'restoring' }],
    ['#les-règles', { path: 'fr/guides/combats', anchor: 'les-règles' }],
    ['https://example.org/docs/guides/fights.md', null],
    ['../../../README.md', null],
  ])('resolves %s', (href, expected) => expect(resolveLink('fr/guides/combats', href)).toEqual(expected))
})
