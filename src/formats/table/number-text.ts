import type { NumberRange } from '@/core/catalogue/fields'
import { msg, type Message } from '@/core/i18n/message'

/** Reads a number as people type it: "+2", "−1", "3,4", "1 200". Gives the cause if it does not fit. */
export function readNumber(text: string, { min, max, decimals }: NumberRange): number | Message {
  const plain = text
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '')
    .replace(',', '.')
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain)) return msg('field.notANumber', { min, max })
  const value = Number(plain) + 0
  // "1,000" is one or a thousand, depending on who typed it.
  const ambiguous = /\.\d{3}$/.test(plain)
  if (!decimals && (ambiguous || !Number.isInteger(value))) return msg('field.notWhole', { min, max })
  return value < min || value > max ? msg('field.outOfRange', { min, max }) : value
}
