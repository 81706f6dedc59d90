import { isMessageKey, translatorFor } from '@/locales/translator'
import { CITATION_FIELDS } from '@/core/catalogue/citation'
import { valueOf, type Entry } from '@/core/catalogue/entry'
import { fieldsOf, MAX_DESCRIPTION_LENGTH, type Field } from '@/core/catalogue/fields'
import type { Game } from '@/core/game/game'
import { msg, Refusal, type Message, type MessageKey } from '@/core/i18n/message'
import { allOfKind, type Catalogue } from '@/core/catalogue/pack'
import { LANGUAGES, MAX_NAME_LENGTH, type Language, type Text } from '@/core/i18n/text'
import {
  choiceParser,
  flagCell,
  LIST_SEPARATOR,
  listCell,
  numberCell,
  shown,
  takenBy,
  textCell,
} from './spreadsheet/cells'
import type { Cell } from './spreadsheet/grid'
import { spelledOut } from './spreadsheet/words'
import { splitUnit } from './spreadsheet/units'
import type { EntryColumn } from './entry-column'
import type { GameTable } from './game-table'
import type { Column } from './listing'
import { Names, onlyMatch } from './names'
import type { Row } from './rows'

/** The ids of the entries of a kind that go by this name or id. */
export type Finder = (kind: string, name: string) => string[]

const built = (key: string): Message => msg(key as MessageKey)
export const inBothLanguages = (key: string): string[] =>
  isMessageKey(key) ? LANGUAGES.map((language) => translatorFor(language).t(key)) : []

export const kindLabel = (game: Game, kind: string): Message => built(`${game.id}.kinds.${kind}`)
export const fieldLabel = (game: Game, field: string): Message => built(`${game.id}.field.${field}`)

export function fieldsOfKind(game: Game, kind: string): Field[] {
  const schema = game.entryKinds.schemas[kind]
  return schema ? fieldsOf(schema) : []
}

export const entryColumnsOf = (table: GameTable | undefined, kind: string): EntryColumn[] =>
  table?.entryColumns?.(kind) ?? []

/** What fits in a cell, plainly or in the notation of the game's `table`. The words come last. */
export function tabularFields(game: Game, kind: string, table?: GameTable): Field[] {
  const noted = entryColumnsOf(table, kind).map(({ key }) => key)
  const rankOf = (field: Field): number =>
    field.type === 'text' && field.long ? 2 : Number(CITATION_FIELDS.includes(field.name))
  return fieldsOfKind(game, kind)
    .filter(({ type, name }) => type !== 'custom' || noted.includes(name))
    .sort((a, b) => rankOf(a) - rankOf(b))
}

const unitOf = (game: Game, { name }: Field): string | undefined =>
  splitUnit(translatorFor('en').say(fieldLabel(game, name)))[1]

/** What a column needs to know of the field that it gives. */
export function traitsOf(game: Game, field: Field): Partial<Column> {
  if (field.type === 'text')
    return {
      isText: field.long || field.name === 'name',
      joins: field.long ? 'prose' : undefined,
      common: field.long || ['name', ...CITATION_FIELDS].includes(field.name),
    }
  if ('kind' in field) return { names: [field.kind], joins: field.type === 'references' ? 'list' : undefined }
  const choices =
    'set' in field
      ? field.values.map((value) => ({ value, label: built(`${field.set}.${value}`) }))
      : undefined
  return { choices, unit: unitOf(game, field), fits: takenBy(parserFor(game, field, () => [])) }
}

const VAGUE_HEADINGS: Record<string, string[]> = {
  description: [
    'Notes',
    'Note',
    'Remarques',
    'Commentaires',
    'Comments',
    'Effet',
    'Effets',
    'Effect',
    'Effects',
  ],
  book: ['Source', 'Ouvrage'],
}

export function columnsOf(game: Game, kind: string, table?: GameTable): Column[] {
  const noted = entryColumnsOf(table, kind)
  const traitsOfNoted = (it?: EntryColumn): Partial<Column> => ({
    fits: it?.fits,
    names: it?.names,
    inRosters: it?.inRosters,
    joins: it?.isList ? 'list' : undefined,
  })
  const columns = tabularFields(game, kind, table).map((field): Column => {
    const { name } = field
    const { headings = [], vague } = game.entryKinds.notations[name] ?? {}
    const own = noted.find(({ key }) => key === name)
    return {
      ...{ key: name, label: fieldLabel(game, name) },
      ...(field.type === 'custom' ? traitsOfNoted(own) : traitsOf(game, field)),
      headings: [...inBothLanguages(`${game.id}.field.${name}`), ...headings, ...(own?.headings ?? []), name],
      vague: VAGUE_HEADINGS[name] ?? vague,
    }
  })
  const others = noted.flatMap((it): Column[] => {
    const { key, label, headings = [] } = it
    return label
      ? [{ key, label, headings: [...spelledOut(label), ...headings, key], ...traitsOfNoted(it) }]
      : []
  })
  return [
    ...columns,
    ...others,
    { key: 'id', label: msg('library.id'), headings: [...inBothLanguages('library.id'), 'id'], common: true },
  ]
}

function numberParser(game: Game, field: Field & { type: 'number' }): (cell: Cell) => number {
  const { loss, outOf, headings = [] } = game.entryKinds.notations[field.name] ?? {}
  const notation = { unit: unitOf(game, field), words: [...headings, ...(outOf ? [`/${outOf}`] : [])] }
  if (loss) return (cell) => Math.abs(numberCell(cell, { ...field, min: -field.max }, notation))
  return (cell) => numberCell(cell, field, notation)
}

export function parserFor(game: Game, field: Field, find: Finder): (cell: Cell) => unknown {
  switch (field.type) {
    case 'number':
      return numberParser(game, field)
    case 'flag':
      return flagCell
    case 'choice':
    case 'choices': {
      const choose = choiceParser(
        field.values.map((value) => {
          const key = `${field.set}.${value}`
          return {
            value,
            label: built(key),
            spellings: [
              ...[key, `${key}.short`].flatMap(inBothLanguages),
              ...(game.entryKinds.notations[field.name]?.spellings?.[value] ?? []),
            ],
          }
        }),
      )
      return field.type === 'choice' ? choose : (cell) => listCell(cell, choose)
    }
    case 'reference':
    case 'references': {
      const resolve = (name: string): string => {
        const id = onlyMatch(find(field.kind, name), name)
        if (id) return id
        throw new Refusal(
          msg('library.table.unknown', { found: shown(name), kind: kindLabel(game, field.kind) }),
        )
      }
      return (cell) => (field.type === 'reference' ? resolve(textCell(cell)) : listCell(cell, resolve))
    }
    default:
      return (cell) =>
        textCell(cell, field.type === 'text' && field.long ? MAX_DESCRIPTION_LENGTH : MAX_NAME_LENGTH)
  }
}

/** One of an entry's fields, and the key of the column that gives it. */
export interface Figure {
  key: string
  field: Field
  parse(cell: Cell): unknown
}

/** The fields that a row gives, by name. One may follow another in its cell, as in "12 B". */
export function readFigures(game: Game, row: Row, figures: readonly Figure[]): Record<string, unknown> {
  const given: Record<string, unknown> = {}
  for (const { key, field, parse } of figures) {
    if (!row.has(key)) continue
    const value = row.read(key, (cell) => {
      const next = figures.find((it) => it.field.name === game.entryKinds.notations[field.name]?.followedBy)
      const [, own, rest] = (next && /^(\d+)\s*\(?(\p{L}[^\d)]*)\)?$/u.exec(String(cell))) || []
      if (!next || !own || !rest || !takenBy(next.parse)(rest)) return parse(cell)
      given[next.field.name] ??= next.parse(rest)
      return parse(own)
    })
    if (value !== undefined) given[field.name] = value
  }
  return given
}

/** Writes fields as `parserFor` and the `table`'s notation read them. */
export function cellWriter(
  catalogue: Catalogue,
  language: Language,
  table?: GameTable,
): (entry: Entry, field: Field) => string | number {
  const { say, t } = translatorFor(language)
  const names = new Names(catalogue)
  const nameOrId = (kind: string, id: string): string => {
    const name = say(catalogue.get(id)?.entry.name ?? id)
    return String(names.idsOf([kind], name)) === id && !LIST_SEPARATOR.test(name) ? name : id
  }
  return (entry, field) => {
    if (field.type === 'custom') {
      const column = entryColumnsOf(table, entry.kind).find(({ key }) => key === field.name)
      return column?.write?.(entry, { names, language }) ?? ''
    }
    const value = valueOf(entry, field.name)
    const list = [value ?? []].flat().map(String)
    if (field.type === 'number') return Number(value)
    if (field.type === 'flag') return t(value ? 'common.yes' : 'common.no')
    if ('set' in field) return say(list.map((choice) => built(`${field.set}.${choice}`)))
    if ('kind' in field) return say(list.map((id) => nameOrId(field.kind, id)))
    return say(value as Text)
  }
}

/** A heading row, then one row for each entry. */
export function catalogueRows(
  { game, table, catalogue }: { game: Game; table?: GameTable; catalogue: Catalogue },
  kind: string,
  language: Language,
  entries: readonly Entry[] = allOfKind(catalogue, kind).map(({ entry }) => entry),
): (string | number)[][] {
  const { say, t } = translatorFor(language)
  const fields = tabularFields(game, kind, table)
  const write = cellWriter(catalogue, language, table)
  const starter = new Map(game.starterPack().entries.map((entry) => [entry.id, entry]))
  // An empty cell changes nothing, so on another computer it would leave what the starter pack has.
  function cellOf(entry: Entry, field: Field): string | number {
    const [cell, original] = [write(entry, field), starter.get(entry.id)]
    const isEmptied =
      cell === '' && field.type !== 'text' && original?.kind === kind && write(original, field) !== ''
    return isEmptied ? t('library.table.none') : cell
  }
  return [
    [...fields.map(({ name }) => say(fieldLabel(game, name))), t('library.id')],
    ...entries.map((entry) => [...fields.map((field) => cellOf(entry, field)), entry.id]),
  ]
}
