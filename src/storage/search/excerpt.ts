// The line that shows why something was found.
import { plainText } from '@/formats/markdown/parse'
import { fold } from '@/core/i18n/text'
import { replaceLinks, withoutLinks, writeLink, type Link } from '@/core/notes/links'
import { isMarkdown, type Field, type SearchDocument } from './documents'

/** Plain and marked text in turns, starting with plain. */
export type Marked = string[]

export interface Excerpt {
  field: Field
  parts: Marked
}

/** Scripts that put no space between words are searched by the character. */
const WORD = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}\p{M}]+)/gu
/** Letters kept before the first mark, and in all. */
const [LEAD, LENGTH] = [36, 160]
const MARK = '\ue000'

export const termsIn = (text: string): string[] => fold(text).match(WORD) ?? []

export function marked(text: string, terms: ReadonlySet<string>): Marked {
  const parts = ['']
  text.split(WORD).forEach((piece, index) => {
    if (index % 2 === 1 && terms.has(fold(piece))) parts.push(piece, '')
    else parts.push(`${parts.pop()}${piece}`)
  })
  return parts
}

/** Cut between words, so that the first mark is in sight. */
function shortened([lead = '', ...rest]: Marked): Marked {
  const parts = [lead.length > LEAD ? `…${lead.slice(-LEAD).replace(/^\S*\s/, '')}` : lead]
  let room = LENGTH - LEAD
  for (const [index, part] of rest.entries()) {
    if (index % 2 === 1 && part.length > room)
      return [...parts, `${part.slice(0, Math.max(room, 0)).replace(/\s\S*$/, '')}…`]
    parts.push(part)
    room -= part.length
  }
  return parts
}

/** A table's row, read alone, is no table to the parser. */
const wordsOfLine = (line: string): string =>
  plainText(line.trim())
    .replace(/^\|(.*)\|$/, (_, cells: string) => cells.replaceAll('|', '·'))
    .replace(/\s+/g, ' ')
    .trim()

/** The first line that has the most of these terms. */
export function excerptWith(texts: SearchDocument['texts'], terms: ReadonlySet<string>): Excerpt | undefined {
  let best: { field: Field; line: string; count: number } | undefined
  for (const [field, text] of texts)
    for (const line of text.split('\n')) {
      if (best?.count === terms.size) break
      const count = new Set(termsIn(withoutLinks(line)).filter((term) => terms.has(term))).size
      if (count > (best?.count ?? 0)) best = { field, line, count }
    }
  if (!best) return undefined
  const { field, line } = best
  return {
    field,
    parts: shortened(marked(isMarkdown(field) ? wordsOfLine(line) : withoutLinks(line), terms)),
  }
}

/** Of each text, the first line that has such a link. */
export function excerptsLinking(
  texts: SearchDocument['texts'],
  isSought: (link: Link) => boolean,
): Excerpt[] {
  const mark = (link: Link, written: string): string =>
    isSought(link) ? writeLink({ ...link, words: MARK + link.words.slice(0, LENGTH) + MARK }) : written
  return texts.flatMap(([field, text]) => {
    const line = replaceLinks(text.replaceAll(MARK, ''), mark)
      .split('\n')
      .find((it) => it.includes(MARK))
    return line && isMarkdown(field) ? { field, parts: shortened(wordsOfLine(line).split(MARK)) } : []
  })
}
