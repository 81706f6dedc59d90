import type { Likeness } from '@/core/emblem/emblem'
import type { Field } from '@/core/emblem/fields'
import type { Mark } from '@/core/emblem/marks'
import type { Sheet } from './sheet'
import type { Rank } from './vocabulary'

const FIELDS: Partial<Record<string, Field>> = {
  olive: 'wings',
  rust: 'slashes',
  violet: 'petals',
  teal: 'hexagon',
}
const RANK_MARKS: Record<Rank, Mark> = { private: 'rounds', nco: 'chevrons', officer: 'star' }

export function likeness({ profile: { entry } }: Sheet): Likeness {
  const side = { accent: entry.accent, field: FIELDS[entry.accent] ?? 'horizon' }
  if (entry.kind !== 'vehicle') return { ...side, figure: 'trooper', mark: RANK_MARKS[entry.rank] }
  return { ...side, figure: entry.tracked ? 'tracked' : 'wheeled', mark: null }
}
