import { BLANK_PERSONA } from '@/core/character/persona'
import { PLAIN_LIKENESS } from '@/core/emblem/emblem'
import type { Summary } from './summary'

/** A number stands for the value at that place among the batch's shared ones. */
type Row = [
  id: string,
  name: string,
  sortKey: string,
  portraitId: string | null,
  health: number,
  traits: number[],
  figures: Record<string, number>,
  rest: number,
  // A row of an older shape stops here, and is shown until it has been worked out again.
  likeness?: number,
  person?: number,
  lineKeys?: string,
]
type Packed = { shared: unknown[]; rows: Row[] }

/** Writes once what summaries have in common, such as a species or a weapon: a launch has half as much to read. */
export function packSummaries(summaries: readonly Summary[]): string {
  const shared: unknown[] = []
  const places = new Map<string | undefined, number>()

  function share(value: unknown): number {
    const json = JSON.stringify(value)
    const place = places.get(json) ?? shared.push(value) - 1
    places.set(json, place)
    return place
  }

  const rows = summaries.map((summary): Row => {
    const { id, name, sortKey, portraitId, health, traits, figures, ...others } = summary
    const { likeness, occupation, attitude, status, lineKeys, ...rest } = others
    const person = share({ occupation, attitude, status })
    const placed: Record<string, number> = {}
    for (const key in figures) if (figures[key] !== undefined) placed[key] = share(figures[key])
    return [
      id,
      name,
      sortKey,
      portraitId,
      health,
      traits.map(share),
      placed,
      share(rest),
      share(likeness),
      person,
      lineKeys,
    ]
  })
  return JSON.stringify({ shared, rows } satisfies Packed)
}

/** A batch that cannot be read is empty, and is rebuilt from the records. */
export function unpackSummaries(json: string | undefined): Summary[] {
  if (!json) return []
  try {
    const { shared, rows } = JSON.parse(json) as Packed
    return rows.map(
      ([id, name, sortKey, portraitId, health, places, placed, rest, likeness, person, lineKeys]) => {
        const { occupation, attitude, status } = (shared[person ?? -1] ?? BLANK_PERSONA) as Summary
        const traits = places.map((place) => shared[place])
        const figures: Record<string, unknown> = {}
        for (const key in placed) figures[key] = shared[placed[key] ?? -1]
        return {
          id,
          name,
          sortKey,
          portraitId,
          health,
          traits,
          figures,
          likeness: shared[likeness ?? -1] ?? PLAIN_LIKENESS,
          occupation,
          attitude,
          status,
          lineKeys: lineKeys ?? '',
          ...(shared[rest] as object),
        } as Summary
      },
    )
  } catch {
    return []
  }
}
