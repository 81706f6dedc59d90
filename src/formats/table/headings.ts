// From the words above a table's columns to what each column gives.
import { remembered } from '@/core/data/remembered'
import type { Column, Listing } from './listing'
import type { Cell } from './spreadsheet/grid'
import { splitUnit, unitIn, worthIn } from './spreadsheet/units'
import { isBlank, isNumber, looseKey, singularKey } from './spreadsheet/words'

const NAME_HEADING =
  /^(.+ name|name of .+|nom (de|du|des|d['’]) ?.+|d[ée]signation|item|objet|title|titre|libell[ée])$/i
const NAME_OF = / name$|^nom (de l['’a] ?|de |du |d['’])/i
const VALUE_HEADING = /^(score|valeur|value|total)$/i
const PART_HEADING = /^(bonus|mod\.?|max\.?|maximum|actuels?|restants?|current|left)$/i
const BONUSES_HEADING = /^(bonus(es)?|mods?\.?|modifiers?|modificateurs?)$/i
const COUNT_HEADINGS = {
  level: /^(level|lvl|niveau|niv)\d*$/,
  quantity: /^(quantity|qty|quantite|qte)\d*$/,
}
const UNIT_WORDS = /^\D{1,24}$/
const LIST_OR_FIGURE = /[,;\n]|(^|[\s(×+])x?\d+x?\b/
/** Longer, it is prose, or a whole line cut at the wrong sign. */
const LONGEST_HEADING = 80
const NUMBERED = /^(.*?)(?:\s?#|\s?n°|\s+no?\.?)?\s*\d+$/

interface Lookup {
  exact: Map<string, Column>
  vague: Map<string, Column[]>
  words: Set<string>
}

const lookups = new WeakMap<Listing, Lookup>()

function lookupOf(listing: Listing): Lookup {
  const known = lookups.get(listing)
  if (known) return known
  const lookup: Lookup = {
    exact: new Map(),
    vague: new Map(),
    words: new Set(listing.words.map(singularKey)),
  }
  const claim = (text: string, column: Column): unknown =>
    lookup.exact.has(looseKey(text)) || lookup.exact.set(looseKey(text), column)
  for (const column of listing.columns) {
    for (const heading of column.headings)
      for (const text of [heading, heading.replace(/\(.*\)/, '')]) claim(text, column)
    for (const key of column.vague?.map(looseKey) ?? [])
      lookup.vague.set(key, [...(lookup.vague.get(key) ?? []), column])
  }
  for (const column of listing.columns) for (const name of column.members ?? []) claim(name, column)
  lookups.set(listing, lookup)
  return lookup
}

export const isWordFor = (listing: Listing, text: string): boolean =>
  lookupOf(listing).words.has(singularKey(text))

/** Each listing of each game is asked about the same few headings. */
const keysOf = remembered((heading: string) => {
  const [words, unit] = splitUnit(heading)
  return {
    unit,
    whole: looseKey(heading),
    unitless: looseKey(words),
    unnumbered: looseKey(NUMBERED.exec(heading)?.[1] ?? ''),
  }
})

/** The column that a heading names outright: "Weight (lb)" and "Talent 2" do too. */
function columnNamed(listing: Listing, heading: string): Column | undefined {
  const { exact } = lookupOf(listing)
  const { unit, whole, unitless, unnumbered } = keysOf(heading)
  const measured = unit ? exact.get(unitless) : undefined
  if (unit && measured && (unit === '%' || worthIn(measured.unit ?? 'points', unit))) return measured
  const repeated = exact.get(unnumbered)
  return exact.get(whole) ?? (repeated?.joins ? repeated : undefined)
}

/** The heading is one of the column's own, and so adds nothing to its cells. */
export function isOwnHeading({ headings, vague = [] }: Column, heading: string): boolean {
  const key = looseKey(NUMBERED.exec(heading)?.[1] ?? heading)
  return key === '' || [...headings, ...vague].some((it) => looseKey(it) === key)
}

export const isHeadingOf = (listing: Listing, text: string): boolean =>
  text !== '' &&
  text.length <= LONGEST_HEADING &&
  (columnNamed(listing, text) !== undefined || isWordFor(listing, text))

/** Where the names' cell is empty, a word that we do not know is a unit too: taking its figures as ours would be wrong. */
export function isUnitsRow(
  listing: Listing,
  headings: readonly Cell[] = [],
  cells: readonly Cell[] = [],
): boolean {
  const words = cells.flatMap((cell, at) => (isBlank(cell) ? [] : { word: String(cell), at }))
  if (words.every(({ word }) => unitIn(word))) return words.length > 0
  if (!words.every(({ word }) => unitIn(word) || UNIT_WORDS.test(word))) return false
  const { keys } = mappingOf(listing, headings.map(String))
  return (
    keys.includes('name') &&
    isBlank(cells[keys.indexOf('name')]) &&
    words.some(({ word, at }) => unitIn(word) ?? columnNamed(listing, String(headings[at] ?? ''))?.unit)
  )
}

/** "Level" or "Qty": it gives the figure for the name in the column before it. */
export const countsFor = ({ counts }: Column, heading: string): boolean =>
  (counts === 'level' || counts === 'quantity') && COUNT_HEADINGS[counts].test(looseKey(heading))

/** "Max" under "HP", or "Score" under "Agility": it says nothing without the heading above. */
export function isPartOf(listing: Listing, group: string, own: string): boolean {
  if (!VALUE_HEADING.test(own) && !PART_HEADING.test(own)) return false
  const column = columnNamed(listing, group) ?? (group && columnNamed(listing, `${group} ${own}`))
  return !!column && !column.isText
}

/** "Bonus" under "Armour" is an armour's bonus, and "Name" under it the armour itself. */
function underGroup(listing: Listing, group: string, own: string): string {
  const [, number = ''] = / (\d+)$/.exec(group) ?? []
  const plain = group.slice(0, group.length - number.length).trim()
  const compounds = [`${plain} ${own}`, `${own} ${plain}`, `${own} d’${plain}`, `${own} de ${plain}`]
  const item = columnNamed(listing, own)?.key === 'name' && columnNamed(listing, group)?.names ? [group] : []
  const numbered = [...compounds, own].map((it) => `${it} ${number}`.trim())
  const named = [...item, ...numbered].find((it) => columnNamed(listing, it))
  if (named === own && BONUSES_HEADING.test(group) && isPartOf(listing, own, 'bonus'))
    return `${own} ${group}`
  if (named || !isPartOf(listing, group, own)) return named ?? own
  return VALUE_HEADING.test(own) ? group : `${group} ${own}`
}

/** One heading for each column, from a row of them, perhaps under a row of groups and above a row of units. */
export function headingsIn(listing: Listing, rows: readonly Cell[][], width: number): string[] {
  const units = rows.length > 1 && isUnitsRow(listing, rows.at(-2), rows.at(-1)) ? rows.at(-1) : undefined
  const [own = [], groups = []] = (units ? rows.slice(0, -1) : rows).toReversed()
  const textAt = (cells: readonly Cell[] = [], column: number): string =>
    isBlank(cells[column]) ? '' : String(cells[column])
  let group = ''
  return Array.from({ length: width }, (_, column) => {
    const [above, below, word] = [textAt(groups, column), textAt(own, column), textAt(units, column)]
    group = above || group
    // "HP, Max" is what is left, then the maximum.
    const over = group || (/^max(imum|\.)?$/i.test(below) ? textAt(own, column - 1) : '')
    const heading = below && over && below !== above ? underGroup(listing, over, below) : below || above
    // An unknown unit leaves a measured column unknown, and says nothing of any other.
    const unit = unitIn(word) ?? (columnNamed(listing, heading)?.unit ? word.replace(/[()[\]]/g, '') : '')
    return unit ? `${splitUnit(heading)[0]} (${unit})` : heading
  })
}

export interface Mapping {
  keys: (string | undefined)[]
  /** The columns whose meaning was told from their cells. */
  guessed: number[]
  /** How well the listing explains the table: about one for each column. */
  score: number
}

function mostlyFits({ fits }: Column, cells: readonly Cell[]): boolean {
  return !fits || cells.filter(fits).length * 2 >= cells.length
}

/** `sample` is some of the rows under the headings. */
export function mappingOf(
  listing: Listing,
  headings: readonly string[],
  sample: readonly Cell[][] = [],
): Mapping {
  const cellsOf = (column: number): Cell[] =>
    sample.map((cells) => cells[column] ?? '').filter((it) => !isBlank(it))
  const seen = new Map<Column, number>()
  const columns = headings.map((heading) => {
    const column = columnNamed(listing, heading)
    if (!column || column.joins) return column
    const times = (seen.get(column) ?? 0) + 1
    seen.set(column, times)
    // Weapon, Damage, Weapon, Damage.
    return (times > 1 && columnNamed(listing, `${heading} ${times}`)) || column
  })

  const guessed: number[] = []
  headings.forEach((heading, at) => {
    const [named, cells] = [columns[at], cellsOf(at)]
    if (cells.length === 0 || (named && (named.names || mostlyFits(named, cells)))) return
    const free = (lookupOf(listing).vague.get(looseKey(heading)) ?? []).filter(
      (it) => it.joins || !columns.includes(it),
    )
    const taker = free.find((it) => mostlyFits(it, cells)) ?? (named && free.find(({ names }) => names))
    if (!taker) return
    columns[at] = taker
    guessed.push(at)
  })

  headings.forEach((heading, at) => {
    const before = columns[at - 1]
    if (columns[at] || !before || !countsFor(before, heading)) return
    // Beside whole lists, or names that have their figures, a level is the character's own.
    if (cellsOf(at - 1).some((cell) => LIST_OR_FIGURE.test(String(cell)))) return
    columns[at] = before
    guessed.push(at)
  })

  const keys = columns.map((column) => column?.key)
  const isCharacterLike = columns.some((it) => it && !it.detail && !it.common)
  let score = 0
  for (const column of new Set(columns)) {
    if (!column || (column.detail && !isCharacterLike)) continue
    const at = columns.indexOf(column)
    const isCounted = !isOwnHeading(column, headings[at] ?? '') && column.counts
    score += isCounted || mostlyFits(column, cellsOf(at)) ? 1 : column.names ? 0.8 : 0.4
  }
  if (keys.includes('name')) return { keys, guessed, score }

  const isFree = (at: number): boolean => !keys[at] && !cellsOf(at).some(isNumber)
  const worded = headings.findIndex((it, at) => isFree(at) && isWordFor(listing, it.replace(NAME_OF, '')))
  // "Squad name" is about the squad, so any other "… name" comes first.
  const titled = headings.flatMap((it, at) => (isFree(at) && NAME_HEADING.test(it) ? at : []))
  const own = titled.find((at) => !columnNamed(listing, headings[at]?.replace(NAME_OF, '') ?? ''))
  const at = worded >= 0 ? worded : (own ?? titled.at(-1) ?? -1)
  // People leave the corner of a table empty.
  const led = sample.filter(([first, ...others]) => !isBlank(first) && !others.every(isBlank))
  const isCorner = headings[0] === '' && isFree(0) && led.length * 2 > sample.length && score > 0
  if (at < 0 && isCorner && !keys.includes('firstName'))
    return { keys: keys.with(0, 'name'), guessed: [0, ...guessed], score: score + 1 }
  return at < 0
    ? { keys, guessed, score }
    : { keys: keys.with(at, 'name'), guessed, score: score + (worded >= 0 ? 1.5 : 1) }
}
