import { msg, Refusal } from '@/rules/core/message'

export interface UncheckedRecord {
  id: string
  type: string
  data: unknown
}

/** Takes one record from a format version to the next. */
export type Migration = (record: UncheckedRecord) => UncheckedRecord

/** The one chain for the database and every file. The first goes from version 1 to 2. */
const MIGRATIONS: readonly Migration[] = []

export const FORMAT_VERSION = MIGRATIONS.length + 1

export function refuseNewer(version: number, known = FORMAT_VERSION): void {
  if (version > known) throw new Refusal(msg('problem.newer', { version, known }))
}

export function migrate(record: UncheckedRecord, version: number, chain = MIGRATIONS): UncheckedRecord {
  refuseNewer(version, chain.length + 1)
  return chain.slice(version - 1).reduce((migrated, step) => step(migrated), record)
}
