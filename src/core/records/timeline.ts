import * as z from 'zod'
import { sameData } from '@/core/data/hash'
import { labelSchema, type Label } from '@/core/i18n/message'
import { applyPatch, diff, patchSchema, type Json } from '@/core/data/patch'
import { idSchema, storedObject } from '@/core/data/zod'

/** @internal */
export const MAX_VERSIONS = 80
/** @internal */
export const MAX_TIMELINE_BYTES = 300_000
/** The newest are never thinned, short of the size limit. @internal */
export const RECENT_VERSIONS = 30
const FEWEST_VERSIONS = 6
const LABELS_KEPT = 6

const versionSchema = storedObject({
  at: z.iso.datetime(),
  /** The format that this version was written in. It is migrated when opened, so a timeline never is. */
  format: z.int().min(1),
  /** The edits that led to it; none for the first. */
  labels: z.array(labelSchema),
  /** The burst of typing that made it, which may go on. */
  burst: z.string().nullable(),
  /** Turns the next newer version into this one. */
  patch: patchSchema,
})

/** A character's or a page's versions, newest first. Only the newest is stored whole. */
export const timelineSchema = storedObject({
  characterId: idSchema.optional(),
  pageId: idSchema.optional(),
  newest: z.json(),
  versions: z.array(versionSchema).min(1).max(MAX_VERSIONS),
})
export type Timeline = z.infer<typeof timelineSchema>

export type Version = Omit<Timeline['versions'][number], 'patch'> & { data: Json }

export function startTimeline(
  owner: Pick<Timeline, 'characterId' | 'pageId'>,
  { data, ...version }: Version,
): Timeline {
  return { ...owner, newest: data, versions: [{ ...version, patch: [] }] }
}

export function versionsOf({ newest, versions }: Timeline, count = versions.length): Version[] {
  let data = newest
  return versions
    .slice(0, count)
    .map(({ patch, ...version }) => ({ ...version, data: (data = applyPatch(data, patch)) }))
}

function joined(older: Label[], newer: Label[]): Label[] {
  const unsaid = older.filter((label) => !newer.some((other) => sameData(label, other)))
  return [...unsaid, ...newer].slice(-LABELS_KEPT)
}

/** Drops a version between two others; the newer one inherits its labels. */
function without(timeline: Timeline, index: number, keepLabels: boolean): Timeline {
  const [newer, dropped, older] = versionsOf(timeline, index + 2).slice(-3)
  if (!newer || !dropped || !older) return timeline
  const versions = timeline.versions.flatMap((version, at) => {
    if (at === index - 1 && keepLabels) return { ...version, labels: joined(dropped.labels, version.labels) }
    if (at === index + 1) return { ...version, patch: diff(newer.data, older.data) }
    return at === index ? [] : version
  })
  return { ...timeline, versions }
}

/** The version whose loss leaves the smallest gap for its age, so that the past thins out evenly. */
function leastMissed({ versions }: Timeline, from: number, timeOf: (at: string) => number): number {
  const times = versions.map(({ at }) => timeOf(at))
  const time = (index: number): number => times[index] ?? 0
  const cost = (index: number): number => (time(index - 1) - time(index + 1)) / (time(0) - time(index) + 1)
  let best = from
  for (let index = from + 1; index < versions.length - 1; index++) if (cost(index) < cost(best)) best = index
  return best
}

/** Adds a version, and thins the rest. The first and the newest always stay. */
export function withVersion(timeline: Timeline, next: Version, timeOf: (at: string) => number): Timeline {
  const { data, ...version } = next
  const [previous, ...earlier] = timeline.versions
  const patch = diff(data, timeline.newest)
  if (!previous || patch.length === 0) return timeline

  let grown: Timeline = {
    ...timeline,
    newest: data,
    versions: [{ ...version, patch: [] }, { ...previous, patch }, ...earlier],
  }
  if (version.burst !== null && version.burst === previous.burst) grown = without(grown, 1, false)
  if (grown.versions.length > MAX_VERSIONS)
    grown = without(grown, leastMissed(grown, RECENT_VERSIONS, timeOf), true)
  while (
    grown.versions.length > FEWEST_VERSIONS &&
    JSON.stringify(grown.versions).length > MAX_TIMELINE_BYTES
  ) {
    grown = without(grown, leastMissed(grown, FEWEST_VERSIONS / 2, timeOf), true)
  }
  return grown
}
