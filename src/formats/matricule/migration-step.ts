import { childOf, isFields, type Fields } from '@/core/data/objects'

export interface UncheckedRecord {
  id: string
  type: string
  data: unknown
}

/** Changes, in place, a part of a record that nothing has validated yet. `game` is the record's, if it has one. */
type Hook = (part: Fields, game: unknown) => void

/**
 * What takes stored data from a format version to the next. Each hook is given every part of its kind, wherever it
 * is held. `record` runs first, and a sheet comes before its entries.
 */
export interface MigrationStep {
  record?(record: UncheckedRecord): void
  /** Of a character, or of a figure in a fight, now and as it joined. */
  sheet?: Hook
  /** The choices of a guided creation, which a draft holds in place of a sheet. */
  draft?: Hook
  /** In a pack, or owned by a sheet. */
  entry?: Hook
  /** In a pack, or being played. */
  deck?: Hook
  mission?: Hook
}

/** What a path leads to. A list on the way stands for each of its elements. */
function partsAt(value: unknown, ...path: string[]): Fields[] {
  if (Array.isArray(value)) return value.flatMap((element) => partsAt(element, ...path))
  const [key, ...rest] = path
  if (key !== undefined) return partsAt(childOf(value, key) ?? [], ...rest)
  return isFields(value) ? [value] : []
}

/** A sheet's copies are told by their shape, which is the same in every game and at any depth. */
function entriesOwnedBy(value: unknown): Fields[] {
  if (typeof value !== 'object' || value === null) return []
  const entry = Array.isArray(childOf(value, 'edited')) ? partsAt(value, 'entry') : []
  return [...entry, ...Object.values(value).flatMap(entriesOwnedBy)]
}

type Part = Exclude<keyof MigrationStep, 'record'>

/** By record type, where each kind of part is. A timeline's versions and a row set aside keep their own format. */
const PLACES: Record<string, Partial<Record<Part, string[][]>>> = {
  campaign: { mission: [['missions']] },
  character: { sheet: [['sheet']] },
  draft: { draft: [['sheet']] },
  fight: {
    sheet: [
      ['fighters', 'sheet'],
      ['opening', 'sheet'],
    ],
    deck: [['echo', 'deck']],
  },
  pack: { entry: [['entries']], deck: [['decks']] },
  solo: { deck: [['echo', 'deck']] },
  scrap: { mission: [['mission']] },
}

/** Changes the record in place. */
export function applyStep(step: MigrationStep, record: UncheckedRecord): void {
  step.record?.(record)
  const { id, type, data } = record
  const game = childOf(data, 'game')
  for (const [part, paths] of Object.entries(childOf(PLACES, type) ?? {}) as [Part, string[][]][]) {
    for (const found of paths.flatMap((path) => partsAt(data, ...path))) {
      step[part]?.(found, game)
      if (part === 'sheet' && step.entry) for (const entry of entriesOwnedBy(found)) step.entry(entry, game)
    }
  }
  if (type !== 'scrap' || !isFields(data)) return
  // A scrap may hold the data of a whole record, under the name of its type.
  for (const held of ['pack', 'draft'].filter((it) => it in data)) {
    const inner = { id, type: held, data: data[held] }
    applyStep(step, inner)
    data[held] = inner.data
  }
}
