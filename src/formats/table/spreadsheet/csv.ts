import { sumBy } from 'es-toolkit/math'
import Papa from 'papaparse'
import { msg, Refusal } from '@/core/i18n/message'
import type { Language } from '@/core/i18n/text'
import { decodeText, detectEncoding, type Encoding } from '@/formats/bytes/decode'
import { MAX_TABLE_ROWS } from '@/formats/limits'
import { HEADING_ROWS, problemAt, refuseHugeGrid, tidy, type Dialect, type Grid } from './grid'

const DELIMITERS = [';', ',', '\t', '|']
/** Text that a spreadsheet would run as a formula, or turn into a date or another number: 1-2, 007, 2E5. */
const MISTAKEN = /^'*([=+\-@\t\r]|(0\d+|\d+([-/:]\d+){1,2}|\d+e\d+)$)/i
const BOLD = /(\*{2,3}|__)(?=\S)([^*\n]{1,400}?)\1/g
const SEPARATOR_LINE = /^"?sep=(.)"?[;,\t ]*\n/i

interface Reading {
  text: string
  encoding: Encoding
  delimiter: string
  /** Keeps row numbers those of the file when a `sep=` line is taken off. */
  skipped: string[][]
}

function encodingsOf(bytes: Uint8Array): Encoding[] {
  const encoding = detectEncoding(bytes)
  return encoding === 'windows-1252' ? [encoding, 'macintosh'] : [encoding]
}

function readingsOf(bytes: Uint8Array, encoding: Encoding, delimiters: string[]): Reading[] {
  const text = decodeText(bytes, encoding)
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n|\r/g, '\n')
  const [line, declared] = SEPARATOR_LINE.exec(text) ?? []
  if (line && declared)
    return [{ text: text.slice(line.length), encoding, delimiter: declared, skipped: [[]] }]
  return delimiters.map((delimiter) => ({ text, encoding, delimiter, skipped: [] }))
}

function parse({ text, delimiter }: Reading, preview: number): Papa.ParseResult<string[]> {
  // Papa sees a quoted cell only if nothing stands before its quote. Quoted cells are matched to skip them.
  const cell = new RegExp(`(^|[${delimiter.replace(/[\\\]^]/, '\\$&')}]) *("[^"]*(?:""[^"]*)*")`, 'gm')
  return Papa.parse<string[]>(text.replace(cell, '$1$2'), { delimiter, newline: '\n', preview })
}

function unescaped(text: string): string {
  return text.startsWith("'") && MISTAKEN.test(text) ? text.slice(1) : text
}

/** The encoding and the delimiter are those that show the most known headings: counting commas misleads. */
export function readCsv(
  bytes: Uint8Array,
  isHeading: (text: string) => boolean,
  dialect: Dialect = {},
): Grid {
  const score = (reading: Reading): number => {
    const { data } = parse(reading, HEADING_ROWS)
    const known = Math.max(0, ...data.map((row) => row.filter(isHeading).length))
    // With no known heading, the user will map the columns: the cut that gives the most is the likeliest.
    return known || -1 / (1 + sumBy(data, (row) => row.length))
  }
  const { reading } = (dialect.encoding ? [dialect.encoding] : encodingsOf(bytes))
    .flatMap((encoding) => readingsOf(bytes, encoding, dialect.delimiter ? [dialect.delimiter] : DELIMITERS))
    .map((reading) => ({ reading, score: score(reading) }))
    .reduce((best, other) => (other.score > best.score ? other : best))
  if (reading.text.trim() === '') throw new Refusal(msg('problem.empty'))
  if (reading.text.includes('\0')) {
    if (score(reading) < 2) throw new Refusal(msg('spreadsheet.foreign'))
    const row = reading.text.slice(0, reading.text.indexOf('\0')).split('\n').length + reading.skipped.length
    throw new Refusal(problemAt({ row }, msg('spreadsheet.nul')))
  }

  const { data, errors } = parse(reading, MAX_TABLE_ROWS + 1)
  const [error] = errors
  if (error) {
    const row = (error.row ?? 0) + reading.skipped.length + 1
    throw new Refusal(problemAt({ row }, msg('spreadsheet.strayQuote')))
  }
  refuseHugeGrid(
    data.length,
    data.reduce((widest, row) => Math.max(widest, row.length), 0),
  )
  // Bars make it a Markdown table. Elsewhere, stars are the user's own.
  const plain = (cell: string): string => (reading.delimiter === '|' ? cell.replace(BOLD, '$2') : cell)
  return {
    encoding: reading.encoding,
    rows: [...reading.skipped, ...data].map((row) => row.map((cell) => unescaped(tidy(plain(cell))))),
  }
}

/** As Excel in that language expects it. Text that it would not keep as text gets an apostrophe in front. */
export function writeCsv(rows: readonly (string | number)[][], language: Language): Uint8Array {
  const [delimiter, point] = language === 'fr' ? [';', ','] : [',', '.']
  const written = (cell: string | number): string => {
    if (typeof cell === 'string') return MISTAKEN.test(cell) ? `'${cell}` : cell
    // A fourth decimal keeps 1.125 from being taken for a thousand and more.
    return String(cell)
      .replace(/\.\d{3}$/, '$&0')
      .replace('.', point)
  }
  const text = Papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter },
  )
  return new TextEncoder().encode(`\ufeff${text}\r\n`)
}
