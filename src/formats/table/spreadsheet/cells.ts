import type { NumberRange } from '@/core/catalogue/fields'
import { msg, Refusal, type Label } from '@/core/i18n/message'
import { readNumber } from '@/formats/table/number-text'
import { UNCALCULATED, type Cell } from './grid'
import { looseKey } from './table'

// Each parser gives the cell's value, or throws a Refusal with the cause.

const SHOWN_LENGTH = 60
const FAILED_FORMULA = /^#(N\/A|[A-Z/0]+[!?])$/
const MONTH = '(jan|f[ée][bv]|mar|a[pv]r|ma[iy]|jui?[nl]|ao[uû]|aug|sep|oct|nov|d[ée]c)[a-z]*\\.?'
const DATE_TEXT = new RegExp(`^(\\d+[-/ ]${MONTH}|${MONTH}[-/ ]\\d+|\\d+[-/]\\d+[-/]\\d+)$`, 'i')
const SCIENTIFIC = /^[+-]?\d([.,]\d+)?E[+-]\d+$/i
const FULL_WIDTH = /[\uff01-\uff5e]/g
const YES = ['oui', 'o', 'vrai', 'yes', 'y', 'true', 'x', '1']
const NO = ['non', 'n', 'faux', 'no', 'false', '0']

export const LIST_SEPARATOR = /[,;|/+\n]/

export function shown(cell: Cell): string {
  const text = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell)
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text
}

export function textCell(cell: Cell, maxLength = Infinity): string {
  if (cell instanceof Date) throw new Refusal(msg('spreadsheet.date', { found: shown(cell) }))
  const text = String(cell)
  if (text === UNCALCULATED) throw new Refusal(msg('spreadsheet.uncalculated'))
  if (FAILED_FORMULA.test(text)) throw new Refusal(msg('spreadsheet.formula', { found: text }))
  if (text.length > maxLength) throw new Refusal(msg('problem.text.max', { limit: maxLength }))
  return text
}

/** Takes out a thousands separator where it can be nothing else, and refuses to guess at "1,250". */
function ungrouped(text: string, { max, decimals }: NumberRange): string {
  const [, whole, mark = '', rest = ''] =
    /^([+-]?[1-9]\d{0,2}([.,'’])\d{3}(?:\2\d{3})*)([.,]\d+)?$/.exec(text)?.slice(0, 4) ?? []
  if (!whole) return text
  const digits = whole.replaceAll(mark, '')
  if (rest || whole.split(mark).length > 2 || !'.,'.includes(mark)) return digits + rest
  if (Math.abs(Number(digits)) > max) return text
  if (!decimals && !whole.endsWith('000')) return digits
  throw new Refusal(msg('spreadsheet.ambiguous', { found: text, whole: digits, decimal: `${text}0` }))
}

/** `suffix` may follow the number: its unit, or "/20". */
export function numberCell(cell: Cell, range: NumberRange, suffix = ''): number {
  const text = textCell(cell)
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(/\s*\/\s*/, '/')
  if (DATE_TEXT.test(text)) throw new Refusal(msg('spreadsheet.date', { found: text }))
  const bare = suffix && text.toLowerCase().endsWith(suffix) ? text.slice(0, -suffix.length).trim() : text
  const isExact = typeof cell === 'number' || SCIENTIFIC.test(bare)
  const value = readNumber(isExact ? String(Number(bare.replace(',', '.'))) : ungrouped(bare, range), range)
  if (typeof value === 'number') return value
  const key = range.decimals ? 'spreadsheet.number' : 'spreadsheet.wholeNumber'
  throw new Refusal(msg(key, { found: shown(cell), min: range.min, max: range.max }))
}

export function flagCell(cell: Cell): boolean {
  const word = looseKey(textCell(cell))
  if (YES.includes(word) || NO.includes(word)) return YES.includes(word)
  throw new Refusal(msg('spreadsheet.flag', { found: shown(cell) }))
}

export interface Option {
  value: string
  label: Label
  spellings: readonly string[]
}

export function choiceParser(options: readonly Option[]): (cell: Cell) => string {
  const values = new Map(
    options.flatMap(({ value, spellings }) => spellings.map((text) => [looseKey(text), value])),
  )
  return (cell) => {
    const value = values.get(looseKey(textCell(cell)))
    if (value !== undefined) return value
    const allowed = options.map(({ label }) => label)
    throw new Refusal(
      msg('problem.oneOf', { found: msg('spreadsheet.quoted', { text: shown(cell) }), allowed }),
    )
  }
}

export function listCell<Value>(cell: Cell, parse: (part: string) => Value): Value[] {
  const parts = textCell(cell)
    .split(LIST_SEPARATOR)
    .map((part) => part.trim())
  return [...new Set(parts.filter(Boolean).map(parse))]
}
