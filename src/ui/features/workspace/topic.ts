import type { Component } from 'vue'

/** One page of a game's rules reference. Its words are `<game>.topic.<id>` and `<game>.topic.<id>.text`. */
export interface ReferenceTopic {
  id: string
  /** The book's section, or null where the whole topic is house. */
  section: string | null
  /** The rule tables, or single figures, to list under it. */
  figures: readonly string[]
  /** The rule options that bear on it. Their words are `<game>.option.<id>` and `<game>.option.<id>.usual`. */
  options: readonly string[]
  /** Shown under the text, for a table that is more than a list of figures. */
  panel?: Component
}

export function topic(
  id: string,
  section: string | null,
  figures: string[] = [],
  options: string[] = [],
): ReferenceTopic {
  return { id, section, figures, options }
}
