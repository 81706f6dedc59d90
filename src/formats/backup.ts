import * as z from 'zod'
import { msg, Refusal, type Message } from '@/rules/core/message'
import { childOf } from '@/rules/core/objects'
import type { AnyRecord } from '@/rules/core/records'
import { headerFor, readEnvelope, type Envelope } from './envelope'
import { gzip } from './gzip'
import { isDeeperThan } from './json'
import { MAX_JSON_DEPTH } from './limits'
import { refuseNewer } from './migrations'
import { parseAt, reasonOf } from './problems'
import { openStored, storedRecordSchema, type StoredRecord } from './stored-record'

export const backupHeaderSchema = z.object({
  createdAt: z.iso.datetime(),
  /** The names of mirror files that could not be read when the backup was made. */
  skipped: z.array(z.string()),
})

export interface Backup {
  createdAt: string
  /** Every record as it was stored, tombstones and timelines included. */
  rows: StoredRecord[]
  /** What the backup should hold and does not. The rest is still good. */
  problems: Message[]
}

/** The whole of a user's data as one gzipped `.matricule` file. A string stands for a file that was unreadable. */
export function writeBackup(
  rows: AsyncIterable<StoredRecord | string> | Iterable<StoredRecord>,
  createdAt: string,
): Promise<Uint8Array> {
  // One record at a time, so that a large roster is never in memory as one text.
  async function* text(): AsyncGenerator<string> {
    const skipped: string[] = []
    let separator = ''
    yield `${JSON.stringify({ ...headerFor('backup'), createdAt }).slice(0, -1)},"records":[`
    for await (const row of rows) {
      if (typeof row === 'string') skipped.push(row)
      // One such row, inside the file's own two levels, would have the whole backup refused.
      else if (isDeeperThan(row, MAX_JSON_DEPTH - 2)) skipped.push(`${row.type}/${row.id}.json`)
      else {
        yield `${separator}\n${JSON.stringify(row)}`
        separator = ','
      }
    }
    yield `\n],"skipped":${JSON.stringify(skipped)}}\n`
  }
  return gzip(text())
}

export function backupIn(envelope: Envelope): Backup {
  if (envelope.content !== 'backup') throw new Refusal(msg('problem.notABackup'))
  const { createdAt, skipped } = parseAt(backupHeaderSchema, envelope)
  const problems = skipped.map((file) =>
    msg('problem.inFile', { file, problem: msg('problem.unreadableCopy') }),
  )
  const rows = new Map<string, StoredRecord>()
  envelope.records.forEach((_, index) => {
    // Before its shape is checked: a newer release may have changed that too.
    const version = childOf(envelope.records[index], 'version')
    if (typeof version === 'number') refuseNewer(version)
    try {
      const row = parseAt(storedRecordSchema, envelope, ['records', index])
      if (row.revision >= (rows.get(row.id)?.revision ?? 0)) rows.set(row.id, row)
    } catch (error) {
      problems.push(reasonOf(error))
    }
  })
  return { createdAt, rows: [...rows.values()], problems }
}

export async function readBackup(bytes: Uint8Array): Promise<Backup> {
  return backupIn(await readEnvelope(bytes))
}

export interface OpenedBackup extends Backup {
  /** The records in use that could be read. Those that could not have joined `problems`. */
  records: AnyRecord[]
}

export async function openBackup(backup: Backup): Promise<OpenedBackup> {
  const opened: OpenedBackup = { ...backup, problems: [...backup.problems], records: [] }
  for (const row of backup.rows.filter((it) => !it.deleted)) {
    const { record, problem } = await openStored(row)
    if (record) opened.records.push(record)
    else opened.problems.push(msg('problem.at', { place: `${row.type} ${row.id}`, cause: problem }))
  }
  return opened
}
