import * as z from 'zod'
import { term, type Term } from './explained'
import { numberSchema, type NumberRange } from '@/core/catalogue/fields'
import type { Label } from '@/core/i18n/message'
import { sourceSchema, type Source } from './source'

/** One number of a rule table. */
export interface TableFigure {
  value: number
  source: Source
}

/** Everything that a rule may depend on besides the character: a campaign's options and tables. */
export interface Ruleset<Option extends string = string, Table extends string = string> {
  options: Record<Option, boolean>
  tables: Record<Table, TableFigure>
}

/** `defaults` fill in the figures that a campaign made before them lacks. */
export function tablesSchema(
  ranges: Record<string, NumberRange>,
  defaults: Partial<Record<string, unknown>> = {},
): z.ZodObject {
  const figures = Object.entries(ranges).map(([key, range]) => {
    const figure = z.strictObject({ value: numberSchema(range), source: sourceSchema })
    return [key, defaults[key] ? figure.prefault(defaults[key] as TableFigure) : figure]
  })
  return z.strictObject(Object.fromEntries(figures))
}

export function rulesetSchema<Option extends string, Table extends string>(
  options: readonly Option[],
  ranges: Record<Table, NumberRange>,
  defaults?: Partial<Record<string, unknown>>,
): z.ZodType<Ruleset<Option, Table>> {
  const schema = z.strictObject({
    options: z.record(z.enum(options), z.boolean()),
    tables: tablesSchema(ranges, defaults),
  })
  return schema as unknown as z.ZodType<Ruleset<Option, Table>>
}

/** A table's figure as a term, carrying that figure's own source. */
export function tableTerm<Key extends string>(
  rules: Ruleset<string, Key>,
  key: NoInfer<Key>,
  label: Label,
  times = 1,
): Term {
  const { value, source } = rules.tables[key]
  return term(label, value * times, source)
}
