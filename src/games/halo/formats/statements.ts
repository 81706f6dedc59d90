// What each line of somebody's stat block says, before the lines are shared out among characters.
import { escapeRegExp } from 'es-toolkit/string'
import { msg } from '@/core/i18n/message'
import type { TextLine } from '@/formats/post/read'
import { looseKey, spelledOut } from '@/formats/table/spreadsheet/words'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { columns, EVERYDAY_WORDS } from './columns'
import { NOW_WORDS } from './read-figures'

const LONGEST_LINE = 600
const FIGURE = /^(hitPoints|shieldPoints|fatePoints|armorClass)/
const WORDED = [
  'species',
  'faction',
  'career',
  'rank',
  'armor1',
  'handShield1',
  'energyShield1',
  'weapon1',
  'skills',
  'talents',
  'gear',
]
/** Alone on a line, each is a figure of the item named last. */
const ITEM_FIGURES = ['weapon1.damage', 'weapon1.bonus', 'weapon1.range', 'armor1.bonus']
const LISTS = ['weapon1', 'armor1', 'skills', 'talents', 'gear']
/** All of "26.5", "30-40" or "2d10+4", so that it is refused rather than read in part. */
const NUMBER = String.raw`[+−-]?\d+(?:[.,+–d-]\d+)*`
/** "40 + 5 = 45" or "30 → 35". */
const OUTCOME = String.raw`(?:(?: ?[+−-] ?\d+)* ?(?:=|→|[-=]>) ?\d+)+`
const VALUE = String.raw`${NUMBER}(?:${OUTCOME})?(?:(?: ?\/ ?| sur | of )\d+)?(?: ?%)?(?: ?\((?:(?:max\.?|${NOW_WORDS}) ?:? ?|[+−-])?\d+\))?(?!\d)`
/** "| Strength | 30 | 5 | 35 |" is refused too: which of them is the score? */
const MORE_CELLS = String.raw`(?:(?: ?\| ?[+−-]?\d+(?= ?(?:\||$))){2,})?`
/** A sentence states no more figures than this. */
const MOST_IN_SENTENCE = 2

/** One thing said, and where in its line. A `value` of '' is a heading, which opens a list or says nothing. */
export interface Statement {
  key: string
  value: string
  from: number
  to: number
}

export const isFigure = (key: string): boolean => FIGURE.test(key) || CHARACTERISTICS.some((it) => it === key)

function labels(): Map<string, string> {
  const headed = columns().flatMap(({ key, headings }) =>
    isFigure(key) || WORDED.includes(key) ? headings.map((it) => [it, key] as const) : [],
  )
  const others = {
    name: [msg('character.name')],
    player: [msg('character.player')],
    squad: [msg('cast.squad')],
    heading: [msg('halo.section.characteristics'), 'Stats', 'Caracs'],
    armor1: [msg('halo.section.protection')],
    ...EVERYDAY_WORDS,
  }
  return new Map([
    ...headed,
    ...Object.entries(others).flatMap(([key, all]) =>
      all.flatMap(spelledOut).map((it) => [it, key] as const),
    ),
  ])
}

/** "He heals 5 HP a day" says nothing of his own, in a text that states HP outright. */
function withoutAsides(lines: readonly TextLine[], said: readonly Statement[][]): Statement[][] {
  const follows =
    (words: RegExp) =>
    (own: readonly Statement[], at: number): boolean =>
      own.length <= MOST_IN_SENTENCE &&
      own.every(({ key }) => isFigure(key)) &&
      words.test(lines[at]?.text.slice(0, own[0]?.from ?? 0) ?? '')
  const isSentence = follows(/(?<!\p{L})\p{Ll}+ $/u)
  const stated = new Set(said.flatMap((own, at) => (isSentence(own, at) ? [] : own.map(({ key }) => key))))
  // Nor does "Bo (brother, STR 60)", among lines that have figures of their own.
  const isRemark = follows(/\(\p{Ll}[^()]*$/u)
  const hasOwn = said.some((own, at) => !isRemark(own, at) && own.some(({ key }) => isFigure(key)))
  const isAside = (own: readonly Statement[], at: number): boolean =>
    (hasOwn && isRemark(own, at)) || (isSentence(own, at) && own.some(({ key }) => stated.has(key)))
  return said.map((own, at) => (isAside(own, at) ? [] : own))
}

/** Gives the statements of each line. */
export function statementsIn(lines: readonly TextLine[]): Statement[][] {
  const spelled = labels()
  const keys = new Map([...spelled].map(([label, key]) => [looseKey(label), key]))
  const anyOf = (isWanted: (key: string) => boolean): string =>
    [...spelled]
      .flatMap(([label, key]) =>
        isWanted(key) && !/\d$/.test(label) ? [label, label.normalize('NFD').replace(/\p{M}/gu, '')] : [],
      )
      .sort((a, b) => b.length - a.length)
      .map(escapeRegExp)
      .join('|')
  const label = String.raw`(?<label>${anyOf(isFigure)})`
  const figures = new RegExp(
    String.raw`(?<![\p{L}\d])${label}\.?(?:\s*(?<mark>[:=|→…]|\.{2,}|[-–—](?= ))\s*|\s*)(?<value>${VALUE}${MORE_CELLS})|(?<amount>${VALUE}) ?(?<unit>PV|HP|PB|SP)\b`,
    'giu',
  )
  const reversed = new RegExp(String.raw`(?<![\p{L}\d])(?<value>${VALUE}) ${label}(?![\p{L}\d’'])`, 'giu')
  const worded = new RegExp(
    String.raw`(?<=^|[|;.·] ?| {2})(${anyOf((key) => !isFigure(key) && key !== 'heading')})\s?:\s*`,
    'giu',
  )
  const heading = new RegExp(String.raw`^(?:${anyOf((key) => key === 'heading')})\s?:`, 'iu')

  const everyday = Object.values(EVERYDAY_WORDS).flat().map(looseKey)
  const itemFigures = new Map(
    columns().flatMap(({ key, headings }) =>
      ITEM_FIGURES.includes(key) ? headings.map((it) => [looseKey(it.replace(/\(.*\)/, '')), key]) : [],
    ),
  )

  function figuresIn(text: string): Statement[] {
    const [after, before] = [[...text.matchAll(figures)], [...text.matchAll(reversed)]]
    // In "52 AGI 55 DEX", the 55 is not Agility's.
    const found = before.length > Math.max(1, after.length) ? before : after
    // "For 3 years" and "a 12" are prose.
    const isSure = ({ groups: { label = '', mark, unit } = {} }: RegExpExecArray): boolean =>
      found.length > 3 ||
      (label.length > 1 && (mark !== undefined || label === label.toUpperCase())) ||
      (text.length < 40 && (label.length > 4 || unit !== undefined) && !text.endsWith('.'))
    // Neither "Mental health: 15" nor "Shield +2" is a pool.
    const isOwn = ({ index, groups: { label = '', value = '' } = {} }: RegExpExecArray): boolean =>
      !everyday.includes(looseKey(label)) || (/^\d/.test(value) && !/\p{L} $/u.test(text.slice(0, index)))
    return found
      .filter(isSure)
      .filter(isOwn)
      .map((it) => ({
        key: keys.get(looseKey(it.groups?.label ?? it.groups?.unit ?? '')) ?? '',
        value: it.groups?.value ?? it.groups?.amount ?? '',
        from: it.index,
        to: it.index + it[0].length,
      }))
  }

  function inLine(text: string): Statement[] {
    const alone = keys.get(looseKey(text))
    if (alone && !isFigure(alone)) return [{ key: alone, value: '', from: 0, to: text.length }]
    const [, lead = '', value = ''] = /^([^:]+):\s*([+−-]?\d[^:]*?)\.?$/.exec(text) ?? []
    const key = itemFigures.get(looseKey(lead))
    if (key) return [{ key, value, from: 0, to: text.length }]
    const heads = [...text.matchAll(worded)]
    const numbers = figuresIn(text).filter(
      ({ from }) => from < (heads[0]?.index ?? Infinity) || /([|;·] ?| {2})$/.test(text.slice(0, from)),
    )
    const lists = heads.map(({ index: from, 0: head, 1: label = '' }, at) => {
      const to = Math.min(
        heads[at + 1]?.index ?? text.length,
        numbers.find((it) => it.from > from)?.from ?? Infinity,
      )
      return {
        key: keys.get(looseKey(label)) ?? '',
        value: text.slice(from + head.length, to).replace(/[\s|;.·]+$/, ''),
        from,
        to,
      }
    })
    const to = numbers.length > 0 ? heading.exec(text)?.[0].length : undefined
    return [...(to ? [{ key: 'heading', value: '', from: 0, to }] : []), ...numbers, ...lists].sort(
      (a, b) => a.from - b.from,
    )
  }

  const said = withoutAsides(
    lines,
    lines.map(({ text }) => (text.length > LONGEST_LINE ? [] : inLine(text))),
  )
  // Labels on one line, and their figures under them.
  lines.forEach(({ text }, at) => {
    const heads =
      text.length > LONGEST_LINE
        ? []
        : text
            .split(/[\s|]+/)
            .filter(Boolean)
            .map((it) => keys.get(looseKey(it)) ?? '')
    if (heads.length < 3 || !heads.every(isFigure)) return
    const below = /^[\s|:-]*$/.test(lines[at + 1]?.text ?? '') ? at + 2 : at + 1
    const values = [...(lines[below]?.text ?? '').matchAll(new RegExp(VALUE, 'g'))]
    if (values.length !== heads.length) return
    for (let row = at; row < below; row++)
      said[row] = [{ key: 'heading', value: '', from: 0, to: lines[row]?.text.length ?? 0 }]
    said[below] = values.map(({ 0: value, index: from }, column) => ({
      key: heads[column] ?? '',
      value,
      from,
      to: from + value.length,
    }))
  })

  let list: string | undefined
  return lines.map(({ text, isBullet }, at) => {
    const own = said[at] ?? []
    const [first] = own
    if (list && text && (isBullet || (own.length === 0 && !text.endsWith('.') && !lines[at]?.isTitle)))
      return [{ key: list, value: `${text}\n`, from: 0, to: text.length }]
    if (text || !(said[at - 1]?.[0]?.value === '' || lines[at + 1]?.isBullet))
      list = first?.value === '' && LISTS.includes(first.key) ? first.key : undefined
    return own
  })
}
