import * as z from 'zod'
import { msg, Refusal } from '@/core/i18n/message'
import { uniqueBy } from '@/core/catalogue/pack'
import type { Outgoing } from '@/core/secrets/players-view'
import { ofType, type AnyRecord } from '@/core/records/records'
import { rowsInEnvelope, visitAll } from './backup'
import { headerFor, readEnvelope, type Content, type Envelope } from './envelope'
import { JsonBytes } from '@/formats/bytes/json-bytes'
import { MAX_FILE_BYTES, refuseOversized } from '@/formats/limits'
import { migrate } from './migrations'
import { parseAt, refusalAt } from '@/formats/problems'
import { checkRecord, prepareGamesOf } from './record-check'
import { mapInSlices, type Watcher } from '@/formats/slices'
import { withWholeFights } from './stepped-fight'
import { openStored, problemOf } from './stored-record'

export interface MatriculeFile {
  content: Content
  records: AnyRecord[]
}

const recordsSchema = z
  .array(z.object({ id: z.string(), type: z.string(), data: z.unknown() }))
  .superRefine(uniqueBy('id'))

/** Indenting doubles a file, and nobody reads a large one by eye. */
const MOST_INDENTED_RECORDS = 100

function recordByRecord(header: object, records: readonly AnyRecord[]): Uint8Array {
  const sample = records.slice(-MOST_INDENTED_RECORDS)
  const guess = (JSON.stringify(sample).length * records.length) / sample.length
  const bytes = new JsonBytes(Math.min(MAX_FILE_BYTES, guess))
  bytes.addText(`${JSON.stringify(header).slice(0, -1)},"records":[`)
  for (const [index, record] of records.entries()) {
    bytes.add(record, index < records.length - 1 ? ',' : ']}\n')
    refuseOversized(bytes.length)
  }
  return bytes.take()
}

export function writeMatricule({
  content,
  records,
}:
  | { content: 'characters'; records: readonly Outgoing[] }
  | { content: 'pack'; records: readonly AnyRecord[] }): Uint8Array {
  const header = headerFor(content)
  const bytes =
    records.length > MOST_INDENTED_RECORDS
      ? recordByRecord(header, records)
      : new TextEncoder().encode(`${JSON.stringify({ ...header, records }, null, 2)}\n`)
  // Better refused now than on the day it is needed.
  refuseOversized(bytes.length)
  return bytes
}

/** A character or a fight means nothing without its rules, and a character must not lose its portrait unnoticed. */
function checkReferences(records: AnyRecord[]): void {
  const games = new Map(ofType(records, 'campaign').map(({ id, data }) => [id, data.game]))
  const portraits = new Set(ofType(records, 'portrait').map(({ id }) => id))
  records.forEach((record, index) => {
    const { type } = record
    if (type !== 'character' && type !== 'fight' && type !== 'page' && type !== 'map') return
    const { campaignId, game } = record.data
    const missing = (field: string): Refusal =>
      refusalAt({ records }, ['records', index, 'data', field], msg('problem.danglingReference'))
    if (games.get(campaignId) !== game) throw missing('campaignId')
    const portraitId = record.type === 'character' ? record.data.portraitId : null
    if (portraitId !== null && !portraits.has(portraitId)) throw missing('portraitId')
  })
}

async function recordsInUse(backup: Envelope): Promise<AnyRecord[]> {
  const records = new Map<string, AnyRecord>()
  const { problems } = await visitAll(withWholeFights(rowsInEnvelope(backup)), async (row) => {
    if (row.deleted) return
    const { record, problem } = await openStored(row)
    if (!record) throw new Refusal(problemOf(row, problem))
    records.set(record.id, record)
  })
  if (problems[0]) throw new Refusal(problems[0])
  return [...records.values()]
}

async function recordsIn(envelope: Envelope, watcher: Watcher): Promise<AnyRecord[]> {
  if (envelope.content === 'backup') return recordsInUse(envelope)
  const unchecked = parseAt(recordsSchema, envelope, ['records'])
  const migrated = { records: unchecked.map((record) => migrate(record, envelope.version)) }
  await prepareGamesOf(migrated.records)
  const records = await mapInSlices(
    migrated.records,
    (_, index) => checkRecord(migrated, ['records', index]),
    watcher,
  )
  checkReferences(records)
  return records
}

export async function matriculeIn(envelope: Envelope, watcher: Watcher = {}): Promise<MatriculeFile> {
  return { content: envelope.content, records: await recordsIn(envelope, watcher) }
}

/** Gives a whole, valid file at the current version, or throws a Refusal. */
export async function readMatricule(bytes: Uint8Array): Promise<MatriculeFile> {
  return matriculeIn(await readEnvelope(bytes))
}
