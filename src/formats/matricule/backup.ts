import * as z from 'zod'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { childOf, isDeeperThan } from '@/core/data/objects'
import { headerFor, readEnvelope, type Envelope } from './envelope'
import { joined, type Chunks } from '@/formats/bytes/chunks'
import { isGzip, refuseUnpacked, unpacked } from '@/formats/bytes/gzip'
import { parseJson } from '@/formats/bytes/json'
import { MAX_FILE_BYTES, MAX_JSON_DEPTH, MAX_RECORDS, refuseOversized } from '@/formats/limits'
import { refuseNewer } from './migrations'
import { parseAt, reasonOf } from '@/formats/problems'
import { withWholeFights } from './stepped-fight'
import { storedRecordSchema, type StoredRecord } from './stored-record'

export const backupHeaderSchema = z.object({
  createdAt: z.iso.datetime(),
  /** The records that could not be read when the backup was made, named as their mirror files are. */
  skipped: z.array(z.string()),
})

/** What a backup says besides its rows. */
export interface BackupNotes extends z.infer<typeof backupHeaderSchema> {
  /** What it should hold and does not. The rest is still good. */
  problems: Message[]
}

/** A file's bytes, from the start each time that it is called. */
export type Readable = () => Chunks

/** A row may come twice. Until they have ended, the backup may still turn out to be damaged. */
type Rows = AsyncGenerator<StoredRecord, BackupNotes>

export type RowVisitor = (row: StoredRecord) => void | Promise<void>

const RECORDS_OPEN = '"records":['
const FIRST_LINE = /^\{"format":"matricule",.{0,200}"content":"backup",.{0,200}"records":\[$/
const LONGEST_FIRST_LINE = 500

export const fileOf = ({ type, id }: Pick<StoredRecord, 'id' | 'type'>): string => `${type}/${id}.json`

/** A backup before it is gzipped: JSON with a row on each line. A string stands for a record that was unreadable. */
export async function* backupText(
  rows: AsyncIterable<StoredRecord | string> | Iterable<StoredRecord | string>,
  createdAt: string,
): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder()
  const skipped: string[] = []
  let separator = ''
  yield encoder.encode(
    `${JSON.stringify({ ...headerFor('backup'), createdAt }).slice(0, -1)},${RECORDS_OPEN}`,
  )
  for await (const row of rows) {
    if (typeof row === 'string') skipped.push(row)
    // One such row, inside the file's own two levels, would have the whole backup refused.
    else if (isDeeperThan(row, MAX_JSON_DEPTH - 2)) skipped.push(fileOf(row))
    else {
      yield encoder.encode(`${separator}\n${JSON.stringify(row)}`)
      separator = ','
    }
  }
  yield encoder.encode(`\n],"skipped":${JSON.stringify(skipped)}}\n`)
}

/** The file is not laid out as `backupText` writes it: it is something else, or an editor has been at it. */
class OtherLayout extends Error {}

async function* linesOf(read: Readable): AsyncGenerator<string> {
  let isPacked = false
  for await (const chunk of read()) {
    isPacked = isGzip(chunk)
    break
  }
  const decoder = new TextDecoder('utf-8', { fatal: true })
  let isFirst = true
  let line = ''
  for await (const chunk of isPacked ? unpacked(read()) : read()) {
    let text: string
    try {
      text = decoder.decode(chunk, { stream: true })
    } catch {
      throw new OtherLayout()
    }
    const [end = '', ...starts] = text.split('\n')
    line += end
    for (const start of starts) {
      yield line
      isFirst = false
      line = start
    }
    if (isFirst && line.length > LONGEST_FIRST_LINE) throw new OtherLayout()
    refuseUnpacked(line.length, MAX_FILE_BYTES)
  }
  if (line !== '') yield line
}

/** Whether it opens as the backups that the app writes do, which may be of any size. */
export async function startsAsBackup(read: Readable): Promise<boolean> {
  try {
    for await (const line of linesOf(read)) return FIRST_LINE.test(line)
  } catch {
    // Whoever reads it next says what is wrong with it.
  }
  return false
}

/** A row that is not one is noted in `problems`. */
function rowAt(records: unknown, index: number, problems: Message[]): StoredRecord | null {
  // Before its shape is checked: a newer release may have changed that too.
  const version = childOf(childOf(records, index), 'version')
  if (typeof version === 'number') refuseNewer(version)
  try {
    return parseAt(storedRecordSchema, { records }, ['records', index])
  } catch (error) {
    problems.push(reasonOf(error))
    return null
  }
}

function notesOf(fields: unknown, problems: Message[]): BackupNotes {
  const header = parseAt(backupHeaderSchema, fields)
  const problem = msg('problem.unreadableCopy')
  return {
    ...header,
    problems: [...header.skipped.map((file) => msg('problem.inFile', { file, problem })), ...problems],
  }
}

async function* rowsByLine(read: Readable): Rows {
  const parse = (text: string): Promise<unknown> =>
    parseJson(text).catch(() => Promise.reject(new OtherLayout()))
  const problems: Message[] = []
  let opening: string | undefined
  let fields: unknown
  let index = 0
  for await (const line of linesOf(read)) {
    if (fields !== undefined || problems.length > MAX_RECORDS) throw new OtherLayout()
    if (opening === undefined) {
      if (!FIRST_LINE.test(line)) throw new OtherLayout()
      refuseNewer(Number(childOf(await parse(`${line}]}`), 'version')))
      opening = line
    } else if (line.startsWith(']')) fields = await parse(opening + line)
    else {
      const row = rowAt(
        { [index]: await parse(line.endsWith(',') ? line.slice(0, -1) : line) },
        index++,
        problems,
      )
      if (row) yield row
    }
  }
  if (fields === undefined) throw new OtherLayout()
  return notesOf(fields, problems)
}

/** For a backup that is already in memory. */
export async function* rowsInEnvelope(envelope: Envelope): Rows {
  if (envelope.content !== 'backup') throw new Refusal(msg('problem.notABackup'))
  const problems: Message[] = []
  for (const index of envelope.records.keys()) {
    const row = rowAt(envelope.records, index, problems)
    if (row) yield row
  }
  return notesOf(envelope, problems)
}

/** One at a time. A file that was laid out by another hand is read whole, within the limits of any file. */
export async function* rowsInBackup(read: Readable): Rows {
  try {
    return yield* rowsByLine(read)
  } catch (error) {
    if (!(error instanceof OtherLayout)) throw error
    return yield* rowsInEnvelope(await readEnvelope(await joined(read(), refuseOversized)))
  }
}

export async function visitAll(rows: Rows, visit: RowVisitor): Promise<BackupNotes> {
  let notes!: BackupNotes
  const noted = async function* (): AsyncGenerator<StoredRecord> {
    notes = yield* rows
  }
  for await (const row of noted()) await visit(row)
  return notes
}

export function scanBackup(read: Readable, visit: RowVisitor): Promise<BackupNotes> {
  return visitAll(rowsInBackup(read), visit)
}

/** The same, for whoever wants the records and not how they are stored: each fight comes whole. */
export function scanRecords(read: Readable, visit: RowVisitor): Promise<BackupNotes> {
  return visitAll(withWholeFights(rowsInBackup(read)), visit)
}
