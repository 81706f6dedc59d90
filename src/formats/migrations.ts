import { msg, Refusal } from '@/rules/core/message'
import { MIGRATIONS } from './migration-steps'

export interface UncheckedRecord {
  id: string
  type: string
  data: unknown
}

/** Takes one record from a format version to the next. It is given a copy, which it may change. */
export type Migration = (record: UncheckedRecord) => UncheckedRecord

export const FORMAT_VERSION = MIGRATIONS.length + 1

export function refuseNewer(version: number): void {
  if (version > FORMAT_VERSION) throw new Refusal(msg('problem.newer', { version, known: FORMAT_VERSION }))
}

export function migrate({ id, type, data }: UncheckedRecord, version: number): UncheckedRecord {
  refuseNewer(version)
  if (version === FORMAT_VERSION) return { id, type, data }
  const damaged = new Refusal(
    msg('problem.unmigratable', { id: String(id).slice(0, 80), version: String(version) }),
  )
  if (!Number.isInteger(version) || version < 1) throw damaged
  try {
    const copy = structuredClone({ id, type, data })
    return MIGRATIONS.slice(version - 1).reduce((migrated, step) => step(migrated), copy)
  } catch {
    // A step meets data that nothing has validated yet.
    throw damaged
  }
}
