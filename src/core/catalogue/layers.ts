import { valueOf, withField, type Entry } from './entry'
import { sameData } from '@/core/data/hash'
import type { Pack } from './pack'
import type { Campaign } from '@/core/campaign/campaign'
import type { TableFigure } from '@/core/explain/ruleset'

const BOOKKEEPING = ['id', 'kind', 'source', 'sources']

export function differingFields(a: Entry, b: Entry): string[] {
  const fields = Object.keys({ ...a, ...b }).filter((field) => !BOOKKEEPING.includes(field))
  return fields.filter((field) => !sameData(valueOf(a, field), valueOf(b, field)))
}

/** The entry with one field as `model` has it, source included. */
export function withFieldOf<E extends Entry>(entry: E, field: string, model: E): E {
  const others = Object.entries(entry.sources).filter(([name]) => name !== field)
  const source = model.sources[field] ?? (model.source === entry.source ? undefined : model.source)
  const sources = Object.fromEntries(source ? [...others, [field, source]] : others)
  return { ...entry, [field]: valueOf(model, field), sources }
}

/** A figure put back to what the pack beneath says is that pack's again. */
export function corrected<E extends Entry>(entry: E, field: string, value: unknown, beneath?: E): E {
  return beneath && sameData(valueOf(beneath, field), value)
    ? withFieldOf(entry, field, beneath)
    : withField(entry, field, value)
}

export function withEntries(pack: Pack, entries: readonly Entry[]): Pack {
  const byId = new Map(pack.entries.map((entry) => [entry.id, entry]))
  for (const entry of entries) byId.set(entry.id, entry)
  return { ...pack, entries: [...byId.values()] }
}

export function withoutEntry(pack: Pack, id: string): Pack {
  return { ...pack, entries: pack.entries.filter((entry) => entry.id !== id) }
}

/** Null leaves the figure to the packs beneath. */
export function withFigure(pack: Pack, key: string, value: number | null): Pack {
  const tables = Object.fromEntries(Object.entries(pack.tables).filter(([other]) => other !== key))
  return { ...pack, tables: value === null ? tables : { ...tables, [key]: { value, source: 'user' } } }
}

/** Stacks tables in order: a figure of a later pack replaces the same one below. */
export function tablesOf(packs: readonly Pack[]): Record<string, TableFigure> {
  return Object.assign({}, ...packs.map(({ tables }) => tables))
}

/**
 * Carries a change of packs into a campaign's own copy of the tables. Other figures stay, since a
 * campaign from another computer may owe them to a pack that is not here.
 */
export function followTables(
  campaign: Campaign,
  before: readonly Pack[],
  after: readonly Pack[],
  forced: readonly string[] = [],
): Campaign {
  const old = tablesOf(before)
  const changed = Object.entries(tablesOf(after)).filter(
    ([key, figure]) => forced.includes(key) || !sameData(figure, old[key]),
  )
  if (changed.length === 0) return campaign
  const tables = { ...campaign.ruleset.tables, ...Object.fromEntries(changed) }
  return { ...campaign, ruleset: { ...campaign.ruleset, tables } }
}
