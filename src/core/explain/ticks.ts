import { term, type Term } from './explained'
import type { Label } from '@/core/i18n/message'
import type { Source } from './source'

/** A printed modifier that the user ticks when the table shows it. */
export interface Tick<Id extends string = string> {
  id: Id
  label: Label
  /** Left out when ticking it changes something other than the roll. */
  amount?: number
  source: Source
  /** At most one of a group is ticked. */
  group?: string
  /** Ticks that share one are shown together under it. */
  heading?: Label
}

/** Ticks or unticks one, and unticks those that it excludes. */
export function toggled<Id extends string>(ticks: readonly Tick<Id>[], ticked: readonly Id[], id: Id): Id[] {
  if (ticked.includes(id)) return ticked.filter((it) => it !== id)
  const group = ticks.find((it) => it.id === id)?.group
  const rivals = ticks.filter((it) => group !== undefined && it.group === group).map((it) => it.id)
  return [...ticked.filter((it) => !rivals.includes(it)), id]
}

export function tickedTerms(ticks: readonly Tick[], ticked: readonly string[]): Term[] {
  return ticks.flatMap(({ id, label, amount, source }) =>
    amount !== undefined && ticked.includes(id) ? term(label, amount, source) : [],
  )
}
