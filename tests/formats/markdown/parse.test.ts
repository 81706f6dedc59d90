import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { textOfBlocks } from '@/formats/markdown/blocks'
import { parseMarkdown, plainText } from '@/formats/markdown/parse'

const shown = (text) => textOfBlocks(parseMarkdown(text))

describe('plain text', () => {
  it.each([
    'One line\nand the next\n\nA paragraph\n\n\n\nFar below',
    'Objectifs :\n- tenir le pont\n- 2 en Force\nRetour à 18 h',
    '+ 2 au tir\n3) trois\n3) encore trois\n7. sept',
    'Title\n=====\n    indented, and not code\n  two spaces',
    'Dégâts 2d6*3 et F*2, soit 5 * 3 * 2. Armure* et arme*',
    'snake_case_name, #1, R&D &amp; co, C:\\Users\\moi',
    'C:\\Halo\\\nand below',
    '>>> ALERTE <<<\n~~~~ fin',
    '> 50 m: -2 to hit\n# of rounds: 3\npistol (*see below), ammo*\n```\na\nb\n```',
    '| A |\n|---|\n| one | one too many |',
    '<b>bold</b> <script>alert(1)</script> <img src=x onerror=alert(1)>',
    '[a site](https://example.org) ![a picture](https://example.org/a.png) <https://example.org>',
    '[secret]: https://example.org\n[[not a link]]',
  ])('looks as it was typed: %j', (text) => {
    expect(shown(text)).toBe(text)
    expect(JSON.stringify(parseMarkdown(text))).not.toMatch(/"(link|bold|italic|code)"/)
  })

  it('loses no letter or digit, whatever marks stand around it', () => {
    const piece = fc.constantFrom(
      'a',
      'é',
      '7',
      ' ',
      '\n',
      '*',
      '**',
      '_',
      '- ',
      '> ',
      '# ',
      '1. ',
      '~~',
      '\\',
      '  ',
    )
    const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, '')
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(letters(shown(pieces.join('')))).toBe(letters(pieces.join('')))
    })
    fc.assert(property, { seed: 20, numRuns: 500 })
  })

  it('keeps what is nested too deep to be drawn so', () => {
    expect(shown(`${'> '.repeat(60)}deep`)).toContain('deep')
  })
})

describe('Markdown', () => {
  it('has headings, styles, nested lists, quotations and tables', () => {
    const blocks = parseMarkdown(
      '## Plan\n**Hold** the *bridge*\n\n* one\n  * two\n> Go\n\n| A | B |\n|---|---|\n| 1 | 2 |',
    )
    expect(blocks).toMatchObject([
      { type: 'heading', level: 2, runs: [{ text: 'Plan' }] },
      {
        type: 'paragraph',
        runs: [{ text: 'Hold', bold: true }, { text: ' the ' }, { text: 'bridge', italic: true }],
      },
      { type: 'item', gap: 1, marker: '•', blocks: [{ type: 'paragraph' }, { type: 'item' }] },
      { type: 'quote', gap: 0 },
      {
        type: 'table',
        gap: 1,
        rows: [
          [[{ text: 'A' }], [{ text: 'B' }]],
          [[{ text: '1' }], [{ text: '2' }]],
        ],
      },
    ])
  })

  it('reads links, in a table too, and sets pictures apart', () => {
    const text =
      'Ask **[[character:kate|Kate_*B*]]**\n[[picture:map|Map]]\nthen go\n\n| Who |\n|---|\n| [[page:dock|Dock]] |'
    expect(parseMarkdown(text)).toMatchObject([
      {
        runs: [
          { text: 'Ask ' },
          { text: 'Kate_*B*', bold: true, link: { kind: 'character', id: 'kate' } },
          { text: '' },
        ],
      },
      { type: 'picture', link: { id: 'map' } },
      { runs: [{ text: 'then go' }] },
      { rows: [[[{ text: 'Who' }]], [[{ link: { kind: 'page', id: 'dock' } }]]] },
    ])
    expect(plainText('# Ask [[character:kate=her]]')).toBe('Ask her')
  })
})
