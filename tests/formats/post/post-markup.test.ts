import { parse } from '@bbob/parser'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { POST_FORMATS, prose } from '@/formats/post/post'
import { writePost } from '@/formats/post/write'

const TRAPS = [
  ...'\\`*_~|<>[]()#$^&!-+=:.@"/ \t\n\r\u00a0\u2028',
  ...['[b]', '[/b]', '[/u]', '[*]', '[/list]', '[url=x]', '[img]', '[quote="a"]', '**', '```', '~~', '    '],
  ...['# ', '- ', '1. ', '2) ', '> ', '---', '===', '|-|', '[a](b)', '![a](b)', '[a]: b', '<b>', '<!--'],
  ...['&amp;', '&#42;', 'https://example.org/a_b', 'www.example.org', '@everyone', '\n\n', 'é', 'Ж', '🎲'],
]
const typed = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...TRAPS) }, fc.string()), {
    minLength: 1,
    maxLength: 6,
  })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '')
const sixTexts = fc.array(typed, { minLength: 6, maxLength: 6 })
const postOf = ([title, lead, text, line, ...bullets]) => [
  { title, lines: [{ lead, text }, { text: line }], bullets },
]
/** What the eye gets: no joiner, and one space for any run of them. */
const seen = (text) => text.replaceAll('\u2060', '').replace(/\s+/g, ' ').trim()
const written = (text, format) => writePost([{ lines: [{ text }] }], format)

describe('whatever the user typed', () => {
  it('reads back from Markdown as the same words, in our markup alone', () => {
    const reader = new MarkdownIt({ html: true, linkify: true })
    // Readers that link any word with a dot in it, or an e-mail address, change no text.
    reader.linkify.set({ fuzzyLink: false, fuzzyEmail: false }).add('//', null)
    const outline = (tokens) =>
      tokens.flatMap(({ type, tag, nesting, children, content, hidden }) => {
        if (children) return outline(children)
        if (type === 'text') return seen(content) || []
        return nesting < 0 || hidden ? [] : [[tag || type]]
      })
    fc.assert(
      fc.property(sixTexts, (texts) => {
        const [title, lead, text, line, first, second] = texts.map(seen)
        expect(outline(reader.parse(writePost(postOf(texts), 'markdown'), {}))).toEqual([
          ...[['h2'], title, ['p'], ['strong'], lead, text, ['br'], line],
          ...[['ul'], ['li'], first, ['li'], second],
        ])
      }),
      { numRuns: 1000 },
    )
  })

  it('reads back from BBCode as the same words, in our tags alone', () => {
    const onlyAllowTags = ['b', 'u', 'list', '*', 'url', 'img', 'quote']
    const tagsIn = (nodes) => (nodes ?? []).flatMap((it) => (it.tag ? [it.tag, ...tagsIn(it.content)] : []))
    fc.assert(
      fc.property(sixTexts, (texts) => {
        const post = writePost(postOf(texts), 'bbcode')
        expect(seen(post.replace(/\[\/?(b|u|list|\*)\]/g, ''))).toBe(seen(texts.join(' ')))
        expect(post).not.toMatch(/<[a-z/!]|&#?\w+;/i)
        expect(tagsIn(parse(post, { onlyAllowTags }))).toEqual(['b', 'u', 'b', 'list', '*', '*'])
      }),
      { numRuns: 1000 },
    )
  })

  it('is left as it is in plain text', () => {
    fc.assert(fc.property(typed, (text) => seen(written(text, 'text')) === seen(text)))
  })

  it.each(POST_FORMATS)('calls nobody in %s, and keeps an e-mail address', (format) => {
    expect(written('@everyone hi@here (@Noor) <@117>', format)).not.toMatch(/@\w/)
    expect(written('noor@example.org', format)).toBe('noor@example.org')
  })

  it.each(POST_FORMATS)('carries no control character into %s', (format) => {
    expect(written('a\u202eb\u001bc\0', format)).toBe('ab c')
  })

  it('does not become a spoiler, a formula, an emoji or a link in a chat', () => {
    expect(written('||x|| $y$ :skull: www.example.org', 'markdown')).toBe(
      String.raw`\|\|x\|\| \$y\$ \:skull: www\.example.org`,
    )
  })
})

it('keeps the lines and paragraphs of free text', () => {
  const story = prose('Story', '\nBorn on Harvest.\r\n# 2 of five\n\n \n    Enlisted.\n')
  expect(writePost(story, 'markdown')).toBe('**Story**  \nBorn on Harvest.  \n\\# 2 of five\n\nEnlisted.')
  expect(writePost(story, 'bbcode')).toBe('[b]Story[/b]\nBorn on Harvest.\n# 2 of five\n\nEnlisted.')
  expect(prose('Story', ' \n')).toEqual([])
})
