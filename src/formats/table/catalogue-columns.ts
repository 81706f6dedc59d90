import { isMessageKey, translatorFor } from '@/locales/translator'
import { valueOf, type Entry } from '@/core/catalogue/entry'
import { fieldsOf, MAX_DESCRIPTION_LENGTH, type Field } from '@/core/catalogue/fields'
import type { Game } from '@/core/game/game'
import { msg, Refusal, type Message, type MessageKey } from '@/core/i18n/message'
import { listedOfKind, type Catalogue } from '@/core/catalogue/pack'
import { fold, LANGUAGES, MAX_NAME_LENGTH, spellingsOf, type Language, type Text } from '@/core/i18n/text'
import {
  choiceParser,
  flagCell,
  LIST_SEPARATOR,
  listCell,
  numberCell,
  shown,
  textCell,
} from './spreadsheet/cells'
import type { Cell } from './spreadsheet/grid'
import type { Column } from './spreadsheet/table'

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

/** What fits in a cell, with the long description last. */
export function tabularFields(game: Game, kind: string): Field[] {
  const isLong = (field: Field): number => Number(field.type === 'text' && field.long)
  return fieldsOfKind(game, kind)
    .filter(({ type }) => type !== 'custom')
    .sort((a, b) => isLong(a) - isLong(b))
}

export function columnsOf(game: Game, kind: string): Column[] {
  const columns = tabularFields(game, kind).map(({ name }) => ({
    key: name,
    headings: [
      ...inBothLanguages(`${game.id}.field.${name}`),
      ...(game.entryKinds.notations[name]?.headings ?? []),
      name,
    ],
  }))
  return [...columns, { key: 'id', headings: [...inBothLanguages('library.id'), 'id'] }]
}

export function finderAmong(entries: Iterable<Pick<Entry, 'id' | 'kind' | 'name'>>): Finder {
  const ids = new Map<string, Set<string>>()
  const kinds = new Map<string, string>()
  for (const { id, kind, name } of entries) {
    kinds.set(id, kind)
    for (const key of spellingsOf(name).map((spelling) => `${kind}/${fold(spelling)}`)) {
      ids.set(key, (ids.get(key) ?? new Set<string>()).add(id))
    }
  }
  return (kind, name) => (kinds.get(name) === kind ? [name] : [...(ids.get(`${kind}/${fold(name)}`) ?? [])])
}

export function onlyMatch(ids: string[], name: string): string | undefined {
  if (ids.length > 1) throw new Refusal(msg('library.table.homonyms', { found: shown(name), ids }))
  return ids[0]
}

function numberParser(game: Game, field: Field & { type: 'number' }): (cell: Cell) => number {
  const { loss, outOf } = game.entryKinds.notations[field.name] ?? {}
  const unit = /\((\p{L}+)\)/u.exec(translatorFor('en').say(fieldLabel(game, field.name)))?.[1]
  const suffix = outOf ? `/${outOf}` : unit?.toLowerCase()
  if (loss) return (cell) => Math.abs(numberCell(cell, { ...field, min: -field.max }, suffix))
  return (cell) => numberCell(cell, field, suffix)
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
              value,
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

/** Writes fields as `parserFor` reads them. */
export function cellWriter(
  catalogue: Catalogue,
  language: Language,
): (entry: Entry, field: Field) => string | number {
  const { say, t } = translatorFor(language)
  const find = finderAmong([...catalogue.values()].map(({ entry }) => entry))
  const nameOrId = (kind: string, id: string): string => {
    const name = say(catalogue.get(id)?.entry.name ?? id)
    return String(find(kind, name)) === id && !LIST_SEPARATOR.test(name) ? name : id
  }
  return (entry, field) => {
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
  game: Game,
  catalogue: Catalogue,
  kind: string,
  language: Language,
  entries: readonly Entry[] = listedOfKind(catalogue, kind).map(({ entry }) => entry),
): (string | number)[][] {
  const { say, t } = translatorFor(language)
  const fields = tabularFields(game, kind)
  const write = cellWriter(catalogue, language)
  return [
    [...fields.map(({ name }) => say(fieldLabel(game, name))), t('library.id')],
    ...entries.map((entry) => [...fields.map((field) => write(entry, field)), entry.id]),
  ]
}
