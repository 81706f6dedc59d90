import * as z from 'zod'
import { msg, Refusal } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { APP_VERSION } from '@/formats/app-version'
import { isGzip, unpack } from '@/formats/bytes/gzip'
import { parseJson } from '@/formats/bytes/json'
import { MAX_RECORDS, refuseOversized } from '@/formats/limits'
import { FORMAT_VERSION, refuseNewer } from './migrations'
import { parseAt } from '@/formats/problems'

export const FILE_EXTENSION = 'matricule'
const FORMAT_NAME = 'matricule'

const CONTENTS = ['characters', 'pack', 'backup'] as const
export type Content = (typeof CONTENTS)[number]

/** What every `.matricule` file has around its records. */
export const envelopeSchema = z.looseObject({
  format: z.literal(FORMAT_NAME),
  version: z.int().min(1),
  content: z.enum(CONTENTS),
  records: z.array(z.unknown()).max(MAX_RECORDS),
})
export type Envelope = z.infer<typeof envelopeSchema>

export function headerFor(content: Content): Omit<Envelope, 'records'> {
  return { format: FORMAT_NAME, version: FORMAT_VERSION, app: APP_VERSION, content }
}

export async function readEnvelope(bytes: Uint8Array): Promise<Envelope> {
  refuseOversized(bytes.length)
  // The first screen needs this file, but no decoder.
  const { decodeText } = await import('@/formats/bytes/decode')
  const text = decodeText(isGzip(bytes) ? await unpack(bytes, 'gzip') : bytes).trimEnd()
  if (text === '') throw new Refusal(msg('problem.empty'))
  if (!/^\s*\{/.test(text)) throw new Refusal(msg('problem.foreign'))
  const json = await parseJson(text)
  if (childOf(json, 'format') !== FORMAT_NAME) throw new Refusal(msg('problem.foreign'))
  // A newer release may have changed everything else.
  refuseNewer(parseAt(envelopeSchema.pick({ version: true }), json).version)
  return parseAt(envelopeSchema, json)
}
