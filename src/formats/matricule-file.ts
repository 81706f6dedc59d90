import * as z from 'zod'
import { msg, Refusal } from '@/rules/core/message'
import { uniqueBy } from '@/rules/core/pack'
import { ofType, type AnyRecord } from '@/rules/core/records'
import { APP_VERSION } from './app-version'
import { decodeText } from './decode'
import { parseJson } from './json'
import { MAX_RECORDS, refuseOversized } from './limits'
import { FORMAT_VERSION, migrate, refuseNewer } from './migrations'
import { childOf, parseAt, refusalAt } from './problems'
import { checkRecord, prepareGamesOf } from './record-check'

export const FILE_EXTENSION = 'matricule'
const FORMAT_NAME = 'matricule'

export const CONTENTS = ['characters', 'pack', 'backup'] as const
export type Content = (typeof CONTENTS)[number]

export interface MatriculeFile {
  content: Content
  records: AnyRecord[]
}

const versionSchema = z.object({ version: z.int().min(1) })

const envelopeSchema = z.object({
  content: z.enum(CONTENTS),
  records: z
    .array(z.object({ id: z.string(), type: z.string(), data: z.unknown() }))
    .max(MAX_RECORDS)
    .superRefine(uniqueBy('id')),
})

export function writeMatricule({ content, records }: MatriculeFile): Uint8Array {
  const file = { format: FORMAT_NAME, version: FORMAT_VERSION, app: APP_VERSION, content, records }
  return new TextEncoder().encode(`${JSON.stringify(file, null, 2)}\n`)
}

/** A character means nothing without the rules it was made under, and must not lose its portrait unnoticed. */
function checkReferences(records: AnyRecord[]): void {
  const games = new Map(ofType(records, 'campaign').map(({ id, data }) => [id, data.game]))
  const portraits = new Set(ofType(records, 'portrait').map(({ id }) => id))
  records.forEach((record, index) => {
    if (record.type !== 'character') return
    const { campaignId, portraitId, game } = record.data
    const missing = (field: string): Refusal =>
      refusalAt({ records }, ['records', index, 'data', field], msg('problem.danglingReference'))
    if (games.get(campaignId) !== game) throw missing('campaignId')
    if (portraitId !== null && !portraits.has(portraitId)) throw missing('portraitId')
  })
}

/** Gives a whole, valid file at the current version, or throws a Refusal. */
export async function readMatricule(bytes: Uint8Array): Promise<MatriculeFile> {
  refuseOversized(bytes.length)
  const text = decodeText(bytes).trim()
  if (text === '') throw new Refusal(msg('problem.empty'))
  if (!text.startsWith('{')) throw new Refusal(msg('problem.foreign'))
  const json = await parseJson(text)
  if (childOf(json, 'format') !== FORMAT_NAME) throw new Refusal(msg('problem.foreign'))
  const { version } = parseAt(versionSchema, json)
  refuseNewer(version)

  const envelope = parseAt(envelopeSchema, json)
  const migrated = { records: envelope.records.map((record) => migrate(record, version)) }
  await prepareGamesOf(migrated.records)
  const records = migrated.records.map((_, index) => checkRecord(migrated, ['records', index]))
  checkReferences(records)
  return { content: envelope.content, records }
}
