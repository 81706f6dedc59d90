import { labelled, msg, Refusal, type Message } from '@/core/i18n/message'
import { ofType, type AnyRecord } from '@/core/records/records'
import { loadedGame } from '@/core/game/registry'
import { matriculeIn } from '@/formats/matricule/matricule-file'
import { fillIn, type Filled, type ReturnedForm } from './form'
import { join } from './join'
import { damaged, openPdf } from './objects'
import { formsOf, printingsIn } from './printings'
import { checkRecord } from '@/formats/matricule/record-check'
import type { Watcher } from '@/formats/slices'

/** Pages of ours whose data is not in the file. */
export interface Unread {
  pages: number[]
  /** Known if they are a fillable sheet, which still serves whoever has the character. */
  characterId?: string
}

export interface PdfFile {
  /** As they were when printed. None if a reader has dropped them from a fillable sheet. */
  records: AnyRecord[]
  /** One for each fillable sheet. */
  forms: ReturnedForm[]
  unread: Unread[]
  /** Names the characters that are there in several versions. */
  doubled?: Message
}

/** The characters that a PDF carries, validated and migrated as any file is, and what was typed in it. */
export async function readPdfFile(bytes: Uint8Array, watcher: Watcher = {}): Promise<PdfFile> {
  const catalogue = await openPdf(bytes, watcher.signal)
  const printings = await printingsIn(catalogue)
  if (!printings.some(({ envelope, form }) => envelope ?? form)) throw new Refusal(msg('pdf.noData'))

  const joined = new Map<string, AnyRecord>()
  const doubled = new Map<string, string>()
  for (const [index, { envelope, form }] of printings.entries()) {
    if (!envelope) continue
    const { records } = await matriculeIn(envelope, {
      signal: watcher.signal,
      onProgress: (share) => watcher.onProgress?.((index + share) / printings.length),
    })
    const characters = ofType(records, 'character')
    if (form && !characters.some(({ id }) => id === form.characterId)) throw damaged()
    const idOf = join(joined, records)
    for (const { id, data } of characters) if (idOf(id) !== id) doubled.set(id, data.name)
    if (form) form.characterId = idOf(form.characterId)
  }
  return {
    records: [...joined.values()],
    forms: await formsOf(printings, catalogue),
    unread: printings
      .filter(({ envelope, form }) => !envelope && !joined.has(form?.characterId ?? ''))
      .map(({ pages, form }) => ({
        pages: pages.map(({ number }) => number),
        characterId: form?.characterId,
      })),
    doubled: doubled.size > 0 ? msg('pdf.doubled', { names: [...doubled.values()] }) : undefined,
  }
}

/** Names these pages, in runs such as 3–5. Undefined if there are none. */
export function lossOf(unread: readonly Unread[]): Message | undefined {
  const numbers = unread.flatMap(({ pages }) => pages).sort((a, b) => a - b)
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1)
  const pages = numbers
    .filter((number, index) => numbers[index - 1] !== number - 1)
    .map((start, run) => (ends[run] === start ? String(start) : `${start}–${ends[run]}`))
  return numbers.length > 0 ? msg('pdf.lost', { count: numbers.length, pages }) : undefined
}

export interface FilledRecords extends Omit<Filled, 'character'> {
  records: AnyRecord[]
}

/** These records, which hold each form's character and its campaign, with what was typed. */
export function withForms(
  records: readonly AnyRecord[],
  forms: readonly ReturnedForm[],
  date: string,
): FilledRecords {
  const byId = new Map(records.map((it) => [it.id, it]))
  const isAmongOthers = forms.length > 1 || ofType(records, 'character').length > 1
  const taken: Message[] = []
  const notices: Message[] = []
  for (const form of forms) {
    const record = byId.get(form.characterId)
    const campaign = record?.type === 'character' ? byId.get(record.data.campaignId) : undefined
    if (record?.type !== 'character' || campaign?.type !== 'campaign')
      throw new Refusal(msg('pdf.fieldsOnly'))
    const { game, ruleset } = campaign.data
    const filled = fillIn(loadedGame(game), ruleset, record.data, form, date)
    const named = (value: Message): Message =>
      isAmongOthers ? labelled(record.data.name.trim() || msg('character.unnamed'), value) : value
    taken.push(...filled.taken.map(named))
    notices.push(...filled.notices.map(named))
    byId.set(record.id, checkRecord({ ...record, data: filled.character }))
  }
  return { records: [...byId.values()], taken, notices }
}

export interface FilledPdf extends FilledRecords {
  /** The pages whose character is not in the file. */
  lost?: Message
}

/** A PDF's characters with what was typed, for a reader that has no version of its own. */
export async function readFilledPdf(bytes: Uint8Array, date: string): Promise<FilledPdf> {
  const { records, forms, unread, doubled } = await readPdfFile(bytes)
  if (records.length === 0) throw new Refusal(msg('pdf.fieldsOnly'))
  const usable = forms.filter((form) => !unread.some(({ characterId }) => characterId === form.characterId))
  const filled = withForms(records, usable, date)
  if (doubled) filled.notices.unshift(doubled)
  return { ...filled, lost: lossOf(unread) }
}
