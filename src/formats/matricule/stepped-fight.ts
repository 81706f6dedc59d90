import { childOf } from '@/core/data/objects'
import { applyPatch, type Json } from '@/core/data/patch'
import { stepsSchema, type Steps } from '@/core/records/steps'
import { clockOf, isAltered, withChecksum, type StoredRecord } from './stored-record'

export type Page = StoredRecord & { data: Steps }

/** Only such a fight has steps. */
export const isRunningFight = (row: StoredRecord | undefined): row is StoredRecord =>
  row?.type === 'fight' && !row.deleted && childOf(row.data, 'phase') === 'running'

/** Whether a row holds the very next steps after a fight's row, or after a page. A damaged one does not. */
export function follows(row: StoredRecord | undefined, previous: StoredRecord): row is Page {
  if (row?.type !== 'steps' || row.deleted || row.version !== previous.version) return false
  const fightId = previous.type === 'steps' ? childOf(previous.data, 'fightId') : previous.id
  const isNext = childOf(row.data, 'after') === previous.updatedAt && childOf(row.data, 'fightId') === fightId
  return isNext && row.id !== previous.id && !isAltered(row) && stepsSchema.safeParse(row.data).success
}

/** The pages that follow a fight's row, in order, among any rows. */
export function pagesAmong(rows: readonly StoredRecord[], fight: StoredRecord): Page[] {
  const pages: Page[] = []
  const next = (): Page | undefined =>
    rows.find((row): row is Page => !pages.includes(row as Page) && follows(row, pages.at(-1) ?? fight))
  for (let page = next(); page; page = next()) pages.push(page)
  return pages
}

/** The fight's row as if it had been written whole after its last step. */
export function withSteps(fight: StoredRecord, pages: readonly Page[]): StoredRecord {
  const last = pages.at(-1)
  if (!last) return fight
  const data = pages
    .flatMap((page) => page.data.steps)
    .reduce((so, { patch }) => applyPatch(so, patch), fight.data as Json)
  const row = {
    ...fight,
    data,
    revision: last.data.revision,
    updatedAt: last.updatedAt,
    clock: Math.max(clockOf(fight), clockOf(last)),
  }
  return isAltered(fight) ? row : withChecksum(row)
}

/** A backup's rows with each running fight made whole, and no page. Those fights come last. */
export async function* withWholeFights<End>(
  rows: AsyncGenerator<StoredRecord, End>,
): AsyncGenerator<StoredRecord, End> {
  const held = new Map<string, StoredRecord>()
  let next = await rows.next()
  for (; !next.done; next = await rows.next()) {
    const row = next.value
    if (row.type === 'steps' || isRunningFight(row)) held.set(row.id, row)
    else yield row
  }
  const kept = [...held.values()]
  for (const fight of kept.filter(isRunningFight)) yield withSteps(fight, pagesAmong(kept, fight))
  return next.value
}
