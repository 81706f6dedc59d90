// Where each of the stat blocks in a text begins, and which line is its title.
import type { TextLine } from '@/formats/post/read'
import type { Names } from '@/formats/table/names'
import { IDENTITY_KINDS } from '@/games/halo/rules/sheet'
import { ITEM_KINDS, type HaloEntry } from '@/games/halo/rules/entries'
import { isFigure, type Statement } from './statements'

const LONGEST_TITLE = 70
const LONGEST_LOOSE_LIST = 300

const isOnce = ({ key, value }: Statement): boolean =>
  value !== '' && (isFigure(key) || ['name', ...IDENTITY_KINDS].includes(key))
export const isNaming = (statements: readonly Statement[] = []): boolean =>
  statements.some(({ key, value }) => key === 'name' && value)
const mayBeTitle = ({ text, isBullet }: TextLine): boolean =>
  !isBullet && text !== '' && text.length <= LONGEST_TITLE && !/[.!?:…]$/.test(text)
/** "Cy Moor", and not "Former dock worker". */
const isProperName = (line?: TextLine): boolean => !/(^| )\p{Ll}/u.test(line?.text.split(/[,(]/)[0] ?? '')
/** "Here is my NPC:" */
const isIntroduction = (line?: TextLine): boolean =>
  !!line?.text.endsWith(':') && /^(\S+ ){2}\p{L}/u.test(line.text)

/** What stands before a line's figures, as in "Rukt: AGI 52, DEX 55". */
export function leadOf({ text }: TextLine, [first]: readonly Statement[] = []): string {
  const lead = first && isFigure(first.key) ? text.slice(0, first.from).replace(/[\s:,;|·–—-]+$/, '') : ''
  return lead.length <= LONGEST_TITLE ? lead : ''
}

/** Words that no label introduces are items only if the catalogue has them all. */
export function itemsIn(text: string, names: Names<HaloEntry>): Statement[] | null {
  const parts = text.length < LONGEST_LOOSE_LIST ? names.partsOf(ITEM_KINDS, text.replace(/\.$/, '')) : []
  const kinds = parts.map((part) => ITEM_KINDS.find((it) => names.has([it], names.counted([it], part)[0])))
  if (parts.length === 0 || !kinds.every(Boolean)) return null
  const keyOf = (kind = ''): string => ({ weapon: 'weapon1', armor: 'armor1' })[kind] ?? 'gear'
  return parts.map((value, at) => ({ key: keyOf(kinds[at]), value, from: 0, to: 0 }))
}

/** Where each character's lines begin: at the title before a figure that the last one has stated already. */
export function startsIn(
  lines: readonly TextLine[],
  said: readonly Statement[][],
  names: Names<HaloEntry>,
): { start: number; title?: number }[] {
  // Items or "Age: 30" straight under a character's figures are its own, and nobody's name.
  const goesOn = (text: string): boolean => /^[^:]+:\s*\d/.test(text) || itemsIn(text, names) !== null
  const isStated: boolean[] = []
  for (const [at, { text, isTitle }] of lines.entries())
    isStated.push(!!said[at]?.length || (!!isStated[at - 1] && !isTitle && goesOn(text)))
  const isTitle = (at: number): boolean => {
    const line = lines[at]
    const above = lines[at - 1]
    const opens = line?.isTitle || !above?.text || isIntroduction(above) || !!isStated[at - 1]
    return !!line && !isStated[at] && mayBeTitle(line) && opens
  }
  const starts: { start: number; title?: number }[] = []
  let seen = new Set<string>()
  let title: number | undefined
  said.forEach((statements, at) => {
    // A greeting gives way to a heading, or to the line that is introduced.
    const isAnnounced = lines[at]?.isTitle || isIntroduction(lines[lines[at - 1]?.text ? at - 1 : at - 2])
    // So does the last line of a block, to one that is set apart from it.
    const isTail =
      title !== undefined &&
      !!isStated[title - 1] &&
      !lines[at - 1]?.text &&
      (isProperName(lines[at]) || !isProperName(lines[title]))
    if (isTitle(at) && (title === undefined || ((isAnnounced || isTail) && !lines[title]?.isTitle)))
      title = at
    if (statements.length === 0) return
    if (isNaming(statements) && title !== undefined && isStated[title - 1]) title = undefined
    const keys = statements.filter(isOnce).map(({ key }) => key)
    let end = at + 1
    while (title !== undefined && end < lines.length && !isTitle(end) && !isNaming(said[end])) end++
    const repeats = said
      .slice(at, end)
      .flat()
      .some((it) => isOnce(it) && seen.has(it.key))
    if (starts.length === 0 || repeats) {
      starts.push({ start: starts.length === 0 ? 0 : (title ?? at), title })
      seen = new Set()
    }
    for (const key of keys) seen.add(key)
    title = undefined
  })
  // Above a list with a character on each line, a title is the list's.
  const [first, second] = starts
  const hasLead = (at: number): boolean => !!lines[at] && leadOf(lines[at], said[at]) !== ''
  const isList = second && second.title === undefined && hasLead(second.start)
  return first && isList && hasLead(said.findIndex(({ length }) => length > 0))
    ? starts.with(0, { start: first.start })
    : starts
}
