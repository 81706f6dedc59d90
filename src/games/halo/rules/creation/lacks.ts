import type { EntryKind, HaloCatalogue } from '@/games/halo/rules/entries'
import { ORIGIN_KINDS } from './draft'
import { entriesOfKind } from './origins'

const KINDS = [...ORIGIN_KINDS, 'rank', 'skill', 'talent'] as const

/** The kinds that creation draws on, and of which the campaign offers none. */
export function kindsLacking(catalogue: HaloCatalogue): EntryKind[] {
  return KINDS.filter((kind) => entriesOfKind(catalogue, kind).length === 0)
}
