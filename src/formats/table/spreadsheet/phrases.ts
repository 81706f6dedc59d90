// Cuts up a cell that is written in a notation. What is between quotation marks or brackets stays whole.
import type { Language } from '@/core/i18n/text'
import { quoted, unquoted } from './lists'
import { isBlank, meansNothing } from './words'

const QUOTATION = /"[^"]*(?:""[^"]*)*"|«[^«»]*»|“[^“”]*”/g
const WHOLE_QUOTATION = new RegExp(`^(?:${QUOTATION.source})$`)
const PLAIN = /^\p{L}(?:[\p{L}\p{N}'’. -]*[\p{L}\p{N}.])?$/u
/** The words that join the parts of a phrase, and an ending that would be read as a figure. */
const MISLEADING = /(^| )(and|et|or|ou|if|si|when|quand|on|sur)( |$)|[ -]x?\d+$/i

/** As long as the text, with nothing left inside its quotation marks and brackets. One left open is a plain sign. */
export function outlineOf(text: string): string {
  const signs = text.replace(QUOTATION, ({ length }) => `"${'_'.repeat(length - 2)}"`).split('')
  const opened: number[] = []
  const pairs: [number, number][] = []
  signs.forEach((sign, at) => {
    if (sign === '(') opened.push(at)
    const start = sign === ')' ? opened.pop() : undefined
    if (start === undefined) return
    while ((pairs.at(-1)?.[0] ?? -1) > start) pairs.pop()
    pairs.push([start, at])
  })
  for (const [start, end] of pairs) signs.fill('_', start + 1, end)
  return signs.join('')
}

/** `separator` has the `g` flag. */
export function piecesOf(text: string, separator: RegExp): string[] {
  const pieces: string[] = []
  let from = 0
  for (const { index, 0: found } of outlineOf(text).matchAll(separator)) {
    pieces.push(text.slice(from, index))
    from = index + found.length
  }
  return [...pieces, text.slice(from)].map((piece) => piece.trim()).filter(Boolean)
}

/** What each group of the pattern takes, or nothing if it does not match. `pattern` has the `d` flag. */
export function groupsOf(text: string, pattern: RegExp): (string | undefined)[] {
  const [, ...spans] = pattern.exec(outlineOf(text))?.indices ?? []
  return spans.map((span) => span && text.slice(...span).trim())
}

/** "Head: rest" or "Head (rest)". */
export function headed(text: string): [head: string, rest?: string] {
  const [head, rest] = groupsOf(text, /^([^:]+):(.*)$/ds)
  if (head) return [head, rest]
  const [word, inside] = groupsOf(text, /^([^(]+)\((_*)\)$/d)
  return word ? [word, inside] : [text]
}

export const isQuotation = (text: string): boolean => WHOLE_QUOTATION.test(text)

/** Without its quotation marks, if it has any. */
export function wordsOf(text: string): string {
  if (!isQuotation(text)) return text
  return text.startsWith('"') && text.length > 2 ? unquoted(text) : text.slice(1, -1).trim()
}

/** Straight marks are the last resort: a spreadsheet gives them a meaning of its own when cells are pasted. */
export function quotation(words: string, language: Language): string {
  if (/["«»“”]/.test(words) || words !== words.trim()) return quoted(words, true)
  return language === 'fr' ? `« ${words} »` : `“${words}”`
}

/** Bare, unless it could be taken for part of the notation. */
export function literal(words: string, language: Language): string {
  const isPlain = PLAIN.test(words) && !MISLEADING.test(words) && !isBlank(words) && !meansNothing(words)
  return isPlain ? words : quotation(words, language)
}
