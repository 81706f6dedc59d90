import { valueOf, withField, type Entry } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import type { Game } from '@/core/game/game'
import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import type { Catalogue } from '@/core/catalogue/pack'
import { fold, MAX_NAME_LENGTH, spellingsOf, type Text } from '@/core/i18n/text'
import { idSchema, type NewId } from '@/core/data/zod'
import {
  columnsOf,
  fieldLabel,
  finderAmong,
  onlyMatch,
  parserFor,
  tabularFields,
  type Finder,
} from './catalogue-columns'
import { parseAt, reasonOf } from '@/formats/problems'
import { shown, textCell } from './spreadsheet/cells'
import { tidy, type Grid } from './spreadsheet/grid'
import { readGrids } from './spreadsheet/read'
import {
  findHeader,
  knownColumns,
  rowsUnder,
  type Column,
  type Findings,
  type Header,
  type Row,
} from './spreadsheet/table'

export interface ImportedRow {
  entry: Entry
  /** The entry that the row corrects, if it names one. */
  before?: Entry
  /** The fields that the row sets or changes. */
  fields: string[]
}

export interface CatalogueImport extends Findings {
  rows: ImportedRow[]
  /** The kind that each table was read as. */
  kinds: string[]
}

export interface ImportTarget {
  game: Game
  catalogue: Catalogue
  newId: NewId
  /** The kinds to try, the likeliest first. By default all, the simplest first. */
  kinds?: readonly string[]
}

interface NamedRow extends Pick<Entry, 'id' | 'kind'> {
  name: string
  row: Row
}

export function catalogueColumns(game: Game): Column[] {
  return Object.keys(game.entryKinds.schemas).flatMap((kind) => columnsOf(game, kind))
}

export function readCatalogueGrids(bytes: Uint8Array, game: Game): Promise<Grid[]> {
  return readGrids(bytes, catalogueColumns(game))
}

export function kindsSimplestFirst(game: Game): string[] {
  const width = (kind: string): number => tabularFields(game, kind).length
  return Object.keys(game.entryKinds.schemas).sort((a, b) => width(a) - width(b))
}

export function recognise(
  grid: Grid,
  { game, kinds }: Pick<ImportTarget, 'game' | 'kinds'>,
): { kind: string; header: Header } | undefined {
  return (kinds ?? kindsSimplestFirst(game))
    .flatMap((kind) => {
      const header = findHeader(grid, columnsOf(game, kind), 'name')
      return header ? [{ kind, header }] : []
    })
    .sort((a, b) => knownColumns(b.header) - knownColumns(a.header))[0]
}

/** Settles which entry each row is about, by its id or else its name, before any row refers to another. */
function identify(rows: { kind: string; row: Row }[], target: ImportTarget, findings: Findings): NamedRow[] {
  const find = finderAmong([...target.catalogue.values()].map(({ entry }) => entry))
  const seen = new Map<string, number>()
  return rows.flatMap(({ kind, row }) => {
    if (row.isEmpty('name')) findings.problems.push(row.at('name', msg('problem.missing')))
    const statedId = row.read('id', (cell) => {
      const id = parseAt(idSchema, textCell(cell))
      if ((target.catalogue.get(id)?.entry.kind ?? kind) === kind) return id
      throw new Refusal(msg('library.table.otherKind', { found: id }))
    })
    const named = row.read('name', (cell) => {
      const name = textCell(cell, MAX_NAME_LENGTH)
      const id = statedId ?? onlyMatch(find(kind, name), name)
      const identity = id ?? `${kind}/${fold(name)}`
      const first = seen.get(identity)
      if (first) throw new Refusal(msg('library.table.repeated', { found: shown(name), row: first }))
      seen.set(identity, row.number)
      return { id: id ?? target.newId(), kind, name, row }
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

function rowReader(
  kind: string,
  { game, catalogue }: ImportTarget,
  find: Finder,
  findings: Findings,
): (named: NamedRow) => ImportedRow {
  const { blank, implied, schemas } = game.entryKinds
  const columns = tabularFields(game, kind).map((field) => ({ field, parse: parserFor(game, field, find) }))
  const model = blank(kind, 'model', kind)
  const placeholders = columns
    .map(({ field }) => field.name)
    .filter((name) => !sameData(schemas[kind]?.shape[name].safeParse(undefined).data, valueOf(model, name)))

  return ({ id, name, row }) => {
    const before = catalogue.get(id)?.entry
    const given: Record<string, unknown> = {}
    for (const { field, parse } of columns) {
      const value = row.read(field.name, parse)
      if (value !== undefined && !(before && saysTheSame(before, field, value))) given[field.name] = value
    }
    const unsaid = Object.entries(implied(kind, given)).filter(([field]) => row.isEmpty(field))
    const values = { ...given, ...Object.fromEntries(unsaid) }
    if (before) {
      const entry = Object.entries(values).reduce((so, [field, value]) => withField(so, field, value), before)
      return {
        entry,
        before,
        fields: Object.keys(values).filter((it) => valueOf(entry, it) !== valueOf(before, it)),
      }
    }
    const assumed = placeholders.filter((field) => row.isEmpty(field) && !(field in values))
    if (assumed.length > 0) {
      const fields = assumed.map((field) => fieldLabel(game, field))
      findings.warnings.push(row.at('name', msg('library.table.assumed', { fields })))
    }
    const sources = Object.fromEntries(assumed.map((field) => [field, 'house' as const]))
    return { entry: { ...model, ...values, id, name, sources }, fields: [...Object.keys(values), ...assumed] }
  }
}

/** Works out what a spreadsheet would add to a catalogue and correct in it. An empty cell changes nothing. */
export function planCatalogueImport(grids: readonly Grid[], target: ImportTarget): CatalogueImport {
  const findings: Findings = { problems: [], warnings: [] }
  const tables = grids.flatMap((grid) => {
    const table = recognise(grid, target)
    if (table) return [{ kind: table.kind, rows: rowsUnder(grid, table.header, findings) }]
    if (grid.sheet && grid.rows.length > 0)
      findings.warnings.push(msg('library.table.sheetSkipped', { sheet: grid.sheet }))
    return []
  })
  if (tables.length === 0) throw new Refusal(msg('library.table.noHeader'))

  const kinds = tables.map(({ kind }) => kind)
  const named = identify(
    tables.flatMap(({ kind, rows }) => rows.map((row) => ({ kind, row }))),
    target,
    findings,
  )
  const find = finderAmong([...[...target.catalogue.values()].map(({ entry }) => entry), ...named])
  const rows = [...new Set(kinds)].flatMap((kind) => {
    const read = rowReader(kind, target, find, findings)
    const schema = target.game.entryKinds.schemas[kind]
    return named
      .filter((it) => it.kind === kind)
      .map((it) => {
        const imported = read(it)
        try {
          if (schema) parseAt(schema, imported.entry)
        } catch (error) {
          findings.problems.push(it.row.at('name', reasonOf(error)))
        }
        return imported
      })
  })
  return { ...findings, kinds, rows }
}
