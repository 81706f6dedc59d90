import { copyOf, type Copy, type Entry } from './entry'
import { hashOf } from '@/core/data/hash'
import { differingFields, withFieldOf } from './layers'
import type { Catalogue } from './pack'

export interface Update<E extends Entry = Entry> {
  /** The copy as it would become. */
  next: Copy<E>
  changed: string[]
  /** The fields edited on the sheet, which stay although the library says otherwise. */
  kept: string[]
}

/** A sheet asks about all its copies at every keystroke, and an entry never changes. */
const hashes = new WeakMap<Entry, string>()

function hashOfEntry(entry: Entry): string {
  const hash = hashes.get(entry) ?? hashOf(entry)
  hashes.set(entry, hash)
  return hash
}

/** What the library would change in a copy. An entry that it no longer has is simply left alone. */
export function updateFor<E extends Entry>(copy: Copy<E>, catalogue: Catalogue<E>): Update<E> | null {
  const listed = catalogue.get(copy.entry.id)
  if (!copy.origin || listed?.entry.kind !== copy.entry.kind) return null
  if (hashOfEntry(listed.entry) === copy.origin.hash) return null
  const edited = copy.edited.filter((field) => field in listed.entry)
  const entry = edited.reduce((so, field) => withFieldOf(so, field, copy.entry), listed.entry)
  const changed = differingFields(copy.entry, entry)
  if (changed.length === 0) return null
  return { next: { ...copyOf(listed), entry, edited }, changed, kept: differingFields(entry, listed.entry) }
}
