// The records that the mirror has yet to receive. Each is listed once, with the write that last changed it.
import { chunk } from 'es-toolkit/array'
import type { Database, OutboxEntry } from './database'

/** More rows than this in one transaction are bulk work, which an edit may overtake on its way to the mirror. */
const LARGEST_EDIT = 20

export const idsOfEntry = ({ id, ids }: OutboxEntry): string[] => ids ?? [id]

export async function queuedIds({ outbox }: Database): Promise<string[]> {
  return (await outbox.toArray()).flatMap(idsOfEntry)
}

/** Must run in the transaction that stores the records. IndexedDB charges by the row, so bulk work shares entries. */
export async function enqueue({ outbox }: Database, ids: readonly string[], sequence: number): Promise<void> {
  const isBulk = ids.length > LARGEST_EDIT
  const again = new Set(ids)
  for (const entry of await (isBulk ? outbox : outbox.where({ lane: 1 })).toArray()) {
    const left = idsOfEntry(entry).filter((id) => !again.has(id))
    if (left.length === 0) await outbox.delete(entry.id)
    else if (left.length < idsOfEntry(entry).length) await outbox.put({ ...entry, ids: left })
  }
  await outbox.bulkPut(
    isBulk
      ? chunk(ids, LARGEST_EDIT).map((part, at) => ({
          id: `${sequence}/${String(at).padStart(6, '0')}`,
          ids: part,
          lane: 1,
          sequence,
        }))
      : ids.map((id) => ({ id, lane: 0, sequence })),
  )
}
