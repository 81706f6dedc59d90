import * as z from 'zod'

/** Where a figure comes from. A book figure carries its section, as in `book:I.3.1`. */
export type Source = 'house' | 'user' | `book:${string}`

export const SOURCE_KINDS = ['book', 'house', 'user'] as const
export type SourceKind = (typeof SOURCE_KINDS)[number]

export const sourceSchema = z
  .string()
  .regex(/^(house|user|book:[\wÀ-ÿ’. -]{1,40})$/, 'problem.source') as z.ZodType<Source>

export function kindOfSource(source: Source): SourceKind {
  return source === 'house' || source === 'user' ? source : 'book'
}

export function sectionOf(source: Source): string | null {
  return kindOfSource(source) === 'book' ? source.slice('book:'.length) : null
}
