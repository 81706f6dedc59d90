import * as z from 'zod'
import { labelSchema, type Label } from '@/core/i18n/message'
import { sourceSchema, type Source } from './source'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { idSchema, storedObject } from '@/core/data/zod'

export interface Term {
  label: Label
  amount: number
  source: Source
  /** Why the term does not count. It stays listed, so that nobody wonders where it went. */
  ignored?: Label
  /** The term counts only in a situation that the player vouches for when rolling. */
  situational?: boolean
}

/** A number that is always the sum of the terms that count. */
export interface Explained {
  label: Label
  value: number
  terms: Term[]
  /** The topic of the rules reference that describes it. */
  topic: string
  /** What the user's adjustments to it are filed under, if it takes any. */
  figure?: string
}

export const MAX_ADJUSTMENT = 999

export const adjustmentSchema = storedObject({
  uid: idSchema,
  figure: z.string().max(200),
  name: z.string().max(MAX_NAME_LENGTH),
  amount: z.int().min(-MAX_ADJUSTMENT).max(MAX_ADJUSTMENT),
})
export type Adjustment = z.infer<typeof adjustmentSchema>

export const termSchema: z.ZodType<Term> = z.object({
  label: labelSchema,
  amount: z.number(),
  source: sourceSchema,
  ignored: labelSchema.optional(),
  situational: z.boolean().optional(),
})

export function term(label: Label, amount: number, source: Source): Term {
  // Adding zero turns -0 into 0, which JSON cannot tell apart.
  return { label, amount: amount + 0, source }
}

export function ignore(counted: Term, why: Label): Term {
  return { ...counted, ignored: why }
}

export function counts({ ignored }: Term): boolean {
  return ignored === undefined
}

/** Rounded to the thousandth, so that weights add up as they do on paper. */
export function total(terms: readonly Term[]): number {
  const sum = terms.reduce((value, next) => (counts(next) ? value + next.amount : value), 0)
  return Math.round(sum * 1000) / 1000 + 0
}

/** The term that takes the sum of `terms` to `value`: how a halving or a limit is shown. */
export function bringTo(value: number, terms: readonly Term[], label: Label, source: Source): Term {
  return term(label, Math.round((value - total(terms)) * 1000) / 1000, source)
}

export function adjustmentTerms(adjustments: readonly Adjustment[], figure: string): Term[] {
  return adjustments.filter((it) => it.figure === figure).map((it) => term(it.name, it.amount, 'user'))
}

export function explain(heading: Omit<Explained, 'value' | 'terms'>, terms: Term[]): Explained {
  // Every figure goes through this, and Node 20 is slow to add fields after a spread.
  return Object.assign({}, heading, { value: total(terms), terms })
}

/** A sum is the book's only if all of it is. */
export function weakestSource(terms: readonly Term[]): Source {
  const sources = terms.filter(counts).map(({ source }) => source)
  return (['user', 'house'] as const).find((source) => sources.includes(source)) ?? sources[0] ?? 'house'
}
