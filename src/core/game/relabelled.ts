import type { Source } from '@/core/explain/source'

/** The sources that format 1 shipped wrong, by a table's key or by `entryId.field`. Stored data holds copies of them. */
export type Relabelled = Record<string, [was: Source, now: Source]>

const byGame = new Map<unknown, Relabelled>()

export function addRelabelled(game: string, relabelled: Relabelled): void {
  byGame.set(game, relabelled)
}

/** Any other source is the user's own word, and stays. */
export function rightSource(game: unknown, key: string, source: unknown): unknown {
  const [was, now] = new Map(Object.entries(byGame.get(game) ?? {})).get(key) ?? []
  return now && source === was ? now : source
}
