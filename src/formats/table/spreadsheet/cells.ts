import type { NumberRange } from '@/core/catalogue/fields'
import { msg, Refusal, type Label } from '@/core/i18n/message'
import { readNumber } from '@/formats/table/number-text'
import { UNCALCULATED, type Cell } from './grid'
import { worthIn } from './units'
import { flagOf, looseKey, singularKey } from './words'

// Each parser gives the cell's value, or throws a Refusal with the cause.

const SHOWN_LENGTH = 60
const FAILED_FORMULA = /^#(N\/A|[A-Z/0]+[!?])$/
const MONTH = '(jan|f[ée][bv]|mar|a[pv]r|ma[iy]|jui?[nl]|ao[uû]|aug|sep|oct|nov|d[ée]c)[a-z]*\\.?'
const DAY = '(0?[1-9]|[12]\\d|3[01])'
const DATE_TEXT = new RegExp(
  `^(\\d+[-/ ]${MONTH}|${MONTH}[-/ ]\\d+|${DAY}[-/]${DAY}[-/]\\d{4}|\\d{4}-\\d\\d-\\d\\d)$`,
  'i',
)
const DIGITS = /^\d+$/
const DICE = /^\d*d\d+\b/i
const WITH_WORD = /^(.*\d)\s*(\/\d+|[%"]|\p{L}[\p{L} ]*)\.?$/u
const SCIENTIFIC = /^[+-]?\d([.,]\d+)?E[+-]\d+$/i
const FULL_WIDTH = /[\uff01-\uff5e]/g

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
  const decimal = text.endsWith('0') ? text.replace(/[.,]?0+$/, '') : `${text}0`
  throw new Refusal(msg('spreadsheet.ambiguous', { found: text, whole: digits, decimal }))
}

/** What may follow a number: its unit or one that converts to it, or else one of `words`, such as "PV" or "/20". */
export interface Notation {
  unit?: string
  words?: readonly string[]
}

const ANY_AMOUNT = { min: 0, max: 1e9, decimals: true }

export function numberCell(cell: Cell, range: NumberRange, { unit, words = [] }: Notation = {}): number {
  const whole = typeof cell === 'string' && DIGITS.test(cell) ? Number(cell) : NaN
  if (whole >= range.min && whole <= range.max) return whole
  const text = textCell(cell)
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(/\s*\/\s*/, '/')
  if (DATE_TEXT.test(text)) throw new Refusal(msg('spreadsheet.date', { found: text }))
  if (DICE.test(text)) throw new Refusal(msg('spreadsheet.dice', { found: shown(cell) }))
  const [, figure = text, word = ''] = WITH_WORD.exec(text) ?? []
  const worth =
    worthIn(unit, word.toLowerCase()) ?? (words.some((it) => it.toLowerCase() === word.toLowerCase()) ? 1 : 0)
  const bare = worth ? figure : text
  const isExact = typeof cell === 'number' || SCIENTIFIC.test(bare)
  const converted = (): string => (numberCell(bare, ANY_AMOUNT) * worth).toFixed(range.decimals ? 4 : 0)
  const plain =
    worth && worth !== 1
      ? converted()
      : isExact
        ? String(Number(bare.replace(',', '.')))
        : ungrouped(bare, range)
  const value = readNumber(plain, range)
  if (typeof value === 'number') return value
  const key = range.decimals ? 'spreadsheet.number' : 'spreadsheet.wholeNumber'
  throw new Refusal(msg(key, { found: shown(cell), min: range.min, max: range.max }))
}

export function flagCell(cell: Cell): boolean {
  const flag = flagOf(textCell(cell))
  if (flag === undefined) throw new Refusal(msg('spreadsheet.flag', { found: shown(cell) }))
  return flag
}

/** Whether a parser takes a cell. */
export const takenBy =
  (parse: (cell: Cell) => unknown) =>
  (cell: Cell): boolean => {
    try {
      parse(cell)
      return true
    } catch (error) {
      if (error instanceof Refusal) return false
      throw error
    }
  }

export interface Option {
  value: string
  label: Label
  spellings: readonly string[]
}

export class UnknownChoice extends Refusal {
  constructor(
    readonly value: string,
    choices: readonly Option[],
  ) {
    const found = msg('spreadsheet.quoted', { text: shown(value) })
    super(msg('problem.oneOf', { found, allowed: choices.map(({ label }) => label) }))
  }
}

export function choiceParser(options: readonly Option[]): (cell: Cell) => string {
  const by = (keyOf: (text: string) => string): Map<string, string> =>
    new Map(
      options.flatMap(({ value, spellings }) => [value, ...spellings].map((text) => [keyOf(text), value])),
    )
  const [exact, singular] = [by(looseKey), by(singularKey)]
  return (cell) => {
    const text = textCell(cell)
    const value = exact.get(looseKey(text)) ?? singular.get(singularKey(text))
    if (value === undefined) throw new UnknownChoice(text, options)
    return value
  }
}

export function listCell<Value>(cell: Cell, parse: (part: string) => Value): Value[] {
  const parts = textCell(cell)
    .split(LIST_SEPARATOR)
    .map((part) => part.trim())
  return [...new Set(parts.filter(Boolean).map(parse))]
}
