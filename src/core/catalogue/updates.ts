import { copyOf, editCopy, valueOf, type Copy, type Entry, type Listed } from './entry'
import { hashOf, sameData } from '@/core/data/hash'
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

/** A copy's entry as the library has it today. */
export function listedFor<E extends Entry>(copy: Copy, catalogue: Catalogue<E>): Listed<E> | undefined {
  const listed = catalogue.get(copy.entry.id)
  return copy.origin && listed?.entry.kind === copy.entry.kind ? listed : undefined
}

/** Edits a copy. A field set to the library's value is the library's again, and follows its corrections. */
export function correctCopy<C extends Copy>(
  copy: C,
  field: string,
  value: unknown,
  catalogue?: Catalogue,
): C {
  const model = catalogue && listedFor(copy, catalogue)?.entry
  if (!model || !copy.origin || !sameData(valueOf(model, field), value)) return editCopy(copy, field, value)
  // With a field from a later version, the copy is of neither.
  const hash = hashOfEntry(model) === copy.origin.hash ? copy.origin.hash : ''
  return {
    ...copy,
    entry: withFieldOf(copy.entry, field, model),
    origin: { ...copy.origin, hash },
    edited: copy.edited.filter((other) => other !== field),
  }
}

/** What the library would change in a copy. An entry that it no longer has is simply left alone. */
export function updateFor<E extends Entry>(copy: Copy<E>, catalogue: Catalogue<E>): Update<E> | null {
  const listed = listedFor(copy, catalogue)
  if (!listed || hashOfEntry(listed.entry) === copy.origin?.hash) return null
  const edited = copy.edited.filter((field) => field in listed.entry)
  const entry = edited.reduce((so, field) => withFieldOf(so, field, copy.entry), listed.entry)
  const changed = differingFields(copy.entry, entry)
  if (changed.length === 0) return null
  return { next: { ...copyOf(listed), entry, edited }, changed, kept: differingFields(entry, listed.entry) }
}
