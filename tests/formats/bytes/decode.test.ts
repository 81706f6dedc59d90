import { encode } from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { decodeText } from '@/formats/bytes/decode'
import { readCsv } from '@/formats/table/spreadsheet/csv'

const NAMES = ['Léa', 'Ryl ’Tavamee', 'Écho', 'Œil', 'Maëlle Lebœuf', 'Doit 20 €']
const isHeading = (text) => ['Nom', 'Agilité'].includes(text)

describe.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', false],
  ['utf-16le', true],
  ['utf-16be', false],
  ['utf-16be', true],
  ['windows-1252', false],
])('text in %s (with a mark: %s)', (encoding, addBOM) => {
  it.each(NAMES)('keeps "%s", alone in a table', (name) => {
    const bytes = encode(`Nom;Force\r\n${name};40`, encoding, { addBOM })
    expect(readCsv(bytes, isHeading)).toMatchObject({ encoding, rows: { 1: [name, '40'] } })
  })

  it('keeps an accent that comes only after a portrait', () => {
    const text = `${'A'.repeat(300_000)} Léa Cœur`
    expect(decodeText(encode(text, encoding, { addBOM })).slice(300_000)).toBe(' Léa Cœur')
  })
})

it.each(['utf-8', 'utf-16le', 'utf-16be'])('reads a Japanese table in %s', (encoding) => {
  const text = `名前,メモ\r\n佐藤健二,${'海兵隊の狙撃手。'.repeat(40)}\r\n`
  expect(decodeText(encode(text, encoding, { addBOM: true }))).toBe(text)
})

it('keeps the accents of a file that is cut in the middle of a letter', () => {
  expect(decodeText(encode('Nom;Agilité\nLéa;40\nZoë', 'utf-8').subarray(0, -1))).toContain('Léa')
})

it('tells Mac Roman by its headings', () => {
  const { encoding, rows } = readCsv(encode('Nom;Agilité\rLéa;40', 'macintosh'), isHeading)
  expect([encoding, rows[1]]).toEqual(['macintosh', ['Léa', '40']])
})
