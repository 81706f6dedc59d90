import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { asTyped } from '@/core/notes/links'
import { escapeMarks, plainIfEscaped, retyped, unescapeMarks } from '@/core/notes/plain-text'
import { textOfBlocks } from '@/formats/markdown/blocks'
import { parseMarkdown } from '@/formats/markdown/parse'

const SIGNS = [...'*_~`\\#>-+|:[]().!', '**', '~~', '---', '```', '[[', ']]']
const PIECES = [...SIGNS, 'a', 'é', '7', ' ', ' ', '\t', '\n', '\n', '- ', '* ', '> ', '# ', '1. ', '  ']
const anyText = fc.array(fc.constantFrom(...PIECES), { maxLength: 25 }).map((pieces) => pieces.join(''))
/** A list's item hangs from its sign, so the spaces around that may differ. */
const lines = (text) =>
  text
    .split('\n')
    .map((line) => line.replace(/\s/g, ''))
    .filter(Boolean)

describe('plain text made into Markdown', () => {
  it.each([
    '*soupire* puis **crie**',
    '# 4 dans la file\n## 2',
    '* un\n* deux',
    '> cité\n---\n___',
    '_Pillar of Autumn_, ~~rayé~~, `code`',
    'Nom | PV\n---|---\nKate | 40',
    'C:\\Halo\\\n\\\\serveur\\*.pdf',
    '[[character:kate|Kate]] et [[a|b]]',
  ])('shows every sign and no style: %j', (text) => {
    const blocks = parseMarkdown(escapeMarks(text))
    expect(textOfBlocks(blocks)).toBe(text)
    expect(JSON.stringify(blocks)).not.toMatch(/"(bold|italic|struck|code|link|heading|quote|table|rule)"/)
  })

  it('does so for any text, and comes back the same', () => {
    const property = fc.property(anyText, (text) => {
      const blocks = parseMarkdown(escapeMarks(text))
      expect(lines(textOfBlocks(blocks))).toEqual(lines(text))
      expect(JSON.stringify(blocks)).not.toMatch(/"(bold|italic|struck|code|link|heading|quote|table|rule)"/)
      expect(asTyped(escapeMarks(text))).toBe(text)
    })
    fc.assert(property, { seed: 20, numRuns: 2000 })
  })

  it.each([
    'Doit 20 €, et le sait.',
    '- un\n- deux\n3) trois',
    '2d6*3 et F*2',
    'snake_case, #1, armure*, ~5 m',
  ])('is the same where nothing could be a mark: %j', (text) => expect(escapeMarks(text)).toBe(text))

  it('takes a moment for the longest text, whatever it repeats', () => {
    for (const piece of ['- ', ' ', '-', '#', '1', '| ', '\n', '+ '])
      expect(unescapeMarks(escapeMarks(piece.repeat(200_000 / piece.length)))).toHaveLength(200_000)
  })
})

describe('a text with both marks and signs', () => {
  const mixed = 'Doit \\*20\\* cR\n**Urgent** : [[page:dock|Quai]]'

  it('has no backslash in a post', () => {
    expect(asTyped(mixed)).toBe('Doit *20* cR\n**Urgent** : Quai')
  })

  it('keeps them in a cell, which is read back as Markdown', () => {
    expect(plainIfEscaped(mixed)).toBe(mixed)
    expect(plainIfEscaped('\\\\serveur\\dossier')).toBe('\\\\serveur\\dossier')
    expect(plainIfEscaped('Doit \\*20\\* cR')).toBe('Doit *20* cR')
  })

  it('keeps the lines that were not retyped, and takes the others as plain text', () => {
    expect(retyped(mixed, `${unescapeMarks(mixed)}\n# 4`)).toBe(`${mixed}\n\\# 4`)
  })
})
