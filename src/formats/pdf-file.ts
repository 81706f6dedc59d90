import type { PDFDict } from 'pdf-lib'
import { msg, Refusal, type Message } from '@/rules/core/message'
import { ofType, type AnyRecord } from '@/rules/core/records'
import { loadedGame } from '@/rules/games'
import { FILE_EXTENSION, readEnvelope, type Envelope } from './envelope'
import { parseJson } from './json'
import { matriculeIn } from './matricule-file'
import {
  fillIn,
  printedFormSchema,
  RECORD_FIELD,
  returnedForm,
  type Filled,
  type ReturnedForm,
} from './pdf-form'
import { attachmentsOf, contentsOf, fieldValuesOf, openPdf } from './pdf-objects'
import { parseAt } from './problems'
import { checkRecord } from './record-check'
import type { Watcher } from './slices'

export interface PdfFile {
  /** As they were when printed. None if a reader has dropped them from a fillable sheet. */
  records: AnyRecord[]
  form: ReturnedForm | null
}

async function formIn(catalogue: PDFDict, attached: unknown): Promise<ReturnedForm | null> {
  const hidden = async (): Promise<unknown> => {
    const [text] = (await fieldValuesOf(catalogue, (name) => name === RECORD_FIELD)).get(RECORD_FIELD) ?? []
    return text?.startsWith('{') ? parseJson(text) : undefined
  }
  const form = attached ?? (await hidden())
  if (form === undefined) return null
  const printed = parseAt(printedFormSchema, { form }, ['form'])
  const names = new Set(printed.fields.map(({ name }) => name))
  return returnedForm(printed, await fieldValuesOf(catalogue, (name) => names.has(name)))
}

/** What a PDF carries, with its records not yet checked. */
export async function contentOf(
  catalogue: PDFDict,
): Promise<{ envelope?: Envelope; form: ReturnedForm | null }> {
  const [attached, another] = attachmentsOf(catalogue).filter(({ name }) =>
    name.endsWith(`.${FILE_EXTENSION}`),
  )
  if (another) throw new Refusal(msg('pdf.merged'))
  const envelope = attached && (await readEnvelope(await contentsOf(attached.stream)))
  return { envelope, form: await formIn(catalogue, envelope?.form) }
}

/** The characters that a PDF carries, validated and migrated as any file is, and what was typed in it. */
export async function readPdfFile(bytes: Uint8Array, watcher: Watcher = {}): Promise<PdfFile> {
  const { envelope, form } = await contentOf(await openPdf(bytes, watcher.signal))
  if (!envelope && !form) throw new Refusal(msg('pdf.noData'))
  const records = envelope ? (await matriculeIn(envelope, watcher)).records : []
  if (envelope && form && !ofType(records, 'character').some(({ id }) => id === form.characterId))
    throw new Refusal(msg('pdf.merged'))
  return { records, form }
}

/** These records, which hold the form's character and its campaign, with what was typed. */
export function withForm(
  records: readonly AnyRecord[],
  form: ReturnedForm,
  date: string,
): Omit<Filled, 'character'> & { records: AnyRecord[] } {
  const record = ofType(records, 'character').find(({ id }) => id === form.characterId)
  const campaign = ofType(records, 'campaign').find(({ id }) => id === record?.data.campaignId)?.data
  if (!record || !campaign) throw new Refusal(msg('pdf.fieldsOnly'))
  const { character, ...said } = fillIn(loadedGame(campaign.game), campaign.ruleset, record.data, form, date)
  const filled = checkRecord({ ...record, data: character })
  return { ...said, records: records.map((it) => (it === record ? filled : it)) }
}

export interface FilledPdf extends Omit<Filled, 'character'> {
  records: AnyRecord[]
  /** The pages whose character is not in the file. */
  lost?: Message
}

/** A PDF's characters with what was typed, for a reader that has no version of its own. */
export async function readFilledPdf(bytes: Uint8Array, date: string): Promise<FilledPdf> {
  const { records, form } = await readPdfFile(bytes)
  return form ? withForm(records, form, date) : { records, taken: [], notices: [] }
}
