import { valueOf, withField, type Entry, type Listed } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import { sameData } from '@/core/data/hash'
import { groupedBy } from '@/core/data/objects'
import { idSchema } from '@/core/data/zod'
import { STARTER_PACK_ID } from '@/core/game/game'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { fold, MAX_NAME_LENGTH, spellingsOf, type Text } from '@/core/i18n/text'
import { parseAt, reasonOf } from '@/formats/problems'
import { entryColumnsOf, fieldLabel, parserFor, readFigures, tabularFields } from './catalogue-columns'
import type { EntryColumn } from './entry-column'
import type { Target } from './games'
import { Names, onlyMatch } from './names'
import type { Row } from './rows'
import { shown, takenBy, textCell } from './spreadsheet/cells'
import { tidy } from './spreadsheet/grid'

export interface PlannedEntry {
  row: Row
  entry: Entry
  /** The entry that the row corrects, if it names one. */
  before?: Entry
  /** The fields that the row sets or changes. */
  fields: string[]
}

interface NamedRow extends Pick<Entry, 'id' | 'kind'> {
  name: string
  row: Row
}

/** Settles which entry each row is about, by its id or else its name, before any row refers to another. */
function identify(rows: readonly Row[], { catalogue, names, newId }: Target): NamedRow[] {
  const seen = new Map<string, number>()
  return rows.flatMap((row) => {
    const { kind } = row.table
    if (row.isEmpty('name')) row.refuse('name', msg('problem.missing'))
    const statedId = row.read('id', (cell) => {
      // A row's number is no id, unless an entry of that name has it.
      if (/^#?\d+\.?$/.test(textCell(cell)))
        return names.ownIdsOf(kind, row.name).find((id) => id === String(cell))
      const id = parseAt(idSchema, textCell(cell))
      if ((catalogue.get(id)?.entry.kind ?? kind) === kind) return id
      throw new Refusal(msg('library.table.otherKind', { found: id }))
    })
    const named = row.read('name', (cell) => {
      const name = textCell(cell, MAX_NAME_LENGTH)
      const id = statedId ?? onlyMatch(names.ownIdsOf(kind, name), name)
      const identity = id ?? `${kind}/${fold(name)}`
      const first = seen.get(identity)
      if (first) throw new Refusal(msg('library.table.repeated', { found: shown(name), row: first }))
      seen.set(identity, row.number)
      return { id: id ?? newId(), kind, name, row }
    })
    return named ?? []
  })
}

/** A text in either language, or a list in another order, is no correction. */
export function saysTheSame(entry: Entry, field: Field, value: unknown): boolean {
  const current = valueOf(entry, field.name)
  if (field.type === 'text') {
    const plain = field.name === 'name' ? fold : tidy
    return spellingsOf(current as Text).some((spelling) => plain(spelling) === plain(String(value)))
  }
  return sameData([current].flat().sort(), [value].flat().sort())
}

/** The fields that the game's own columns set, each column seeing what those before it did. */
function readNoted(row: Row, columns: readonly EntryColumn[], start: Entry, names: Names): Partial<Entry> {
  return columns.reduce((fields: Partial<Entry>, { key, read }) => {
    const reading = { names, warn: (cause: Message) => row.warn(key, cause) }
    return { ...fields, ...row.read(key, (cell) => read(cell, { ...start, ...fields }, reading, row)) }
  }, {})
}

/** All that a user's row keeps of the hidden starter entry that it replaces: its role, and the book's figures. */
function keptOf(hidden: Entry, roleFields: readonly string[] = []): Partial<Entry> {
  const sources = Object.fromEntries(Object.entries(hidden.sources).filter(([, it]) => it.startsWith('book')))
  const fields = [...roleFields, ...Object.keys(sources)].filter((it) => it in hidden)
  return { ...Object.fromEntries(fields.map((it) => [it, valueOf(hidden, it)])), sources }
}

function rowReader(
  kind: string,
  { game, table, catalogue }: Target,
  names: Names,
): (named: NamedRow) => PlannedEntry {
  const { blank, implied, schemas, roleFields } = game.entryKinds
  const noted = entryColumnsOf(table, kind)
  const fields = tabularFields(game, kind, table)
  const columns = fields
    .filter(({ name }) => !noted.some(({ key }) => key === name))
    .map((field) => ({
      key: field.name,
      field,
      parse: parserFor(game, field, (of, name) => names.idsOf([of], name)),
    }))
  const model = blank(kind, 'model', kind)
  const defaults = fields.map(({ name }): [string, unknown] => [
    name,
    schemas[kind]?.shape[name].safeParse(undefined).data,
  ])
  const placeholders = defaults
    .filter(([name, value]) => !sameData(value, valueOf(model, name)))
    .map(([name]) => name)
  const lists = defaults.filter(([, value]) => value === null || Array.isArray(value))

  return ({ id, name, row }) => {
    const listed = catalogue.get(id)
    // Our figures must not come back under the user's book and page. An export has ids, and corrects.
    const replaces = listed?.hidden && listed.packId === STARTER_PACK_ID && row.isEmpty('id')
    const before = replaces ? undefined : listed?.entry
    const kept = replaces ? keptOf(listed.entry, roleFields) : {}
    const read = readFigures(game, row, columns)
    // Under "Handguns", a weapon is a handgun unless its row says otherwise.
    const { section = '' } = row.line
    const titled = columns.find(
      ({ field, parse }) =>
        field.type === 'choice' && row.isEmpty(field.name) && section && takenBy(parse)(section),
    )
    if (titled) read[titled.key] = titled.parse(section)
    const changes = columns.filter(
      ({ key, field }) => key in read && !(before && saysTheSame(before, field, read[key])),
    )
    const emptied = before
      ? Object.fromEntries(lists.filter(([key]) => row.saysNone(key) && row.isEmpty(key)))
      : {}
    const given = {
      ...Object.fromEntries(changes.map(({ key }) => [key, read[key]])),
      ...emptied,
      ...readNoted(row, noted, { ...(before ?? model), ...emptied }, names),
    }
    const unsaid = Object.entries(implied(kind, given)).filter(([field]) => row.isEmpty(field))
    const values = { ...given, ...Object.fromEntries(unsaid) }
    if (before) {
      const entry = Object.entries(values).reduce((so, [field, value]) => withField(so, field, value), before)
      return {
        row,
        entry,
        before,
        fields: Object.keys(values).filter((it) => valueOf(entry, it) !== valueOf(before, it)),
      }
    }
    const assumed = placeholders.filter((field) => row.isEmpty(field) && !(field in values || field in kept))
    if (assumed.length > 0) {
      const fields = assumed.map((field) => fieldLabel(game, field))
      row.warn('name', msg('library.table.assumed', { fields }))
    }
    const sources = Object.fromEntries([
      ...Object.entries(kept.sources ?? {}).filter(([field]) => !(field in values)),
      ...assumed.map((field) => [field, 'house' as const] as const),
    ])
    return {
      row,
      entry: { ...model, ...kept, ...values, id, name, sources },
      fields: [...Object.keys(values), ...assumed],
    }
  }
}

/** A row can name a new entry that is then left out. */
function warnOfFaulty(sound: readonly PlannedEntry[], faulty: readonly PlannedEntry[]): void {
  const names = new Map(faulty.map(({ entry }) => [entry.id, entry.name]))
  const namedIn = (value: unknown): Text[] => {
    if (typeof value === 'string') return [names.get(value) ?? []].flat()
    return value && typeof value === 'object' ? Object.values(value).flatMap(namedIn) : []
  }
  for (const { row, entry, fields } of names.size > 0 ? sound : [])
    for (const field of fields)
      for (const name of namedIn(valueOf(entry, field)))
        row.warn(field, msg('library.table.namesFaulty', { name }))
}

/** What the sound rows would add to a catalogue and correct in it. An empty cell changes nothing. */
export function readEntries(rows: readonly Row[], target: Target): PlannedEntry[] {
  if (rows.length === 0) return []
  const { game, catalogue } = target
  const named = identify(rows, target)
  const coming = named.map(
    ({ id, kind, name }) =>
      [id, { packId: '', entry: { ...game.entryKinds.blank(kind, 'model', kind), id, name } }] as const,
  )
  const names = new Names(new Map<string, Listed>([...coming, ...catalogue]))
  const planned = [...groupedBy(named, ({ kind }) => kind)].flatMap(([kind, own]) =>
    own.map(rowReader(kind, target, names)),
  )
  for (const { row, entry } of planned) {
    const schema = game.entryKinds.schemas[entry.kind]
    try {
      if (schema) parseAt(schema, entry)
    } catch (error) {
      row.refuse('name', reasonOf(error))
    }
  }
  const sound = planned.filter(({ row }) => row.problems.length === 0)
  warnOfFaulty(
    sound,
    planned.filter(({ row, before }) => row.problems.length > 0 && !before),
  )
  return sound
}
