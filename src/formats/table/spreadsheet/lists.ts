import { textCell } from './cells'
import type { Cell } from './grid'
import { msg, Refusal } from '@/core/i18n/message'

const MAX_PARTS = 1000
/** A separator between quotation marks or brackets belongs to the name. */
const PART = /(?:"(?:[^"]|""){0,400}"|\([^()]{0,200}\)|[^,;|\n])+/g

export function partsOf(cell: Cell): string[] {
  const parts = (textCell(cell, 200 * MAX_PARTS).match(PART) ?? []).map((part) => part.trim()).filter(Boolean)
  if (parts.length > MAX_PARTS) throw new Refusal(msg('problem.list.max', { limit: MAX_PARTS }))
  return parts
}

/** Keeps a name whole in a list. `isAmbiguous` is for one whose end would be read as a figure. */
export function quoted(name: string, isAmbiguous = false): string {
  return isAmbiguous || /[,;|\n"()]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name
}

export function unquoted(name: string): string {
  return /^".+"$/s.test(name) ? name.slice(1, -1).replaceAll('""', '"') : name
}

/** "Grenade ×2", "Grenade x2", "Grenade (2)", "2 × Grenade" or "2 grenades", but not "90 mm cannon". */
export function splitQuantity(part: string): [name: string, quantity?: string] {
  const [, first, after] = /^(.+?)(?:\s?×|\s[x*]|\s?\([x×]?(?=\d+\)$))\s?(\d+)\)?$/is.exec(part) ?? []
  const [, before, last] =
    /^(\d+)(?:\s?(?:×|[x*]\s)\s?|(?<!\d{3})\s(?=\p{L}{3}|\p{L}+\d))(.+)$/isu.exec(part) ?? []
  return [unquoted((first ?? last ?? part).trim()), after ?? before]
}

const NUMBER_WORDS = ['a|an|one|un|une', 'two|deux', 'three|trois', 'four|quatre', 'five|cinq', 'six'].map(
  (words) => new RegExp(`^(?:${words}) `, 'i'),
)

/** "Two grenades". It could be a whole name, so the rest must be checked. */
export function splitSpeltQuantity(part: string): [name: string, quantity: string] | null {
  const at = NUMBER_WORDS.findIndex((it) => it.test(part))
  return at < 0 ? null : [part.slice(part.indexOf(' ') + 1), String(at + 1)]
}

/** "Escalade 2", "Escalade +2", "Escalade : 2" or "Escalade (2)". */
export function splitLevel(part: string): [name: string, level?: string] {
  const [, name, level] = /^(.*?[^\s:=(\d+−-])[\s:=(]{0,4}([+−-]?\d[\d.]*) ?[)%]?$/s.exec(part) ?? []
  return [unquoted(name ?? part), level]
}

export function withQuantity(name: string, quantity: number): string {
  return quoted(name, splitQuantity(name)[0] !== name) + (quantity === 1 ? '' : ` ×${quantity}`)
}

export function withLevel(name: string, level: number): string {
  return `${quoted(name, splitLevel(`${name} ${level}`)[0] !== name)} ${level}`
}
