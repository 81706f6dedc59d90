import * as z from 'zod'
import { attempt } from 'es-toolkit/util'
import { msg, Refusal } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { APP_VERSION } from '@/formats/app-version'
import { isGzip, unpack } from '@/formats/bytes/gzip'
import { parseJson } from '@/formats/bytes/json'
import { MAX_RECORDS, refuseOversized } from '@/formats/limits'
import { FORMAT_VERSION, refuseNewer } from './migrations'
import { blockIn } from '@/formats/pocket/blocks'
import { parseAt } from '@/formats/problems'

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

/** The detector is large and slow, and a file that no editor has touched is UTF-8. UTF-16 may pass for it, with zeros. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  const [, plain] = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  return plain && !plain.includes('\0') ? plain : (await import('@/formats/bytes/decode')).decodeText(bytes)
}

export async function readEnvelope(bytes: Uint8Array): Promise<Envelope> {
  refuseOversized(bytes.length)
  const whole = (await textOf(isGzip(bytes) ? await unpack(bytes, 'gzip') : bytes)).trimEnd()
  // Of a pocket sheet, only the data is read.
  const text = /^\s*</.test(whole) ? (blockIn(whole, 'file') ?? whole) : whole
  if (text === '') throw new Refusal(msg('problem.empty'))
  if (!/^\s*\{/.test(text)) throw new Refusal(msg('problem.foreign'))
  const json = await parseJson(text)
  if (childOf(json, 'format') !== FORMAT_NAME) throw new Refusal(msg('problem.foreign'))
  // A newer release may have changed everything else.
  refuseNewer(parseAt(envelopeSchema.pick({ version: true }), json).version)
  return parseAt(envelopeSchema, json)
}
