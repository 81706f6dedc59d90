import { lossOf, readPdfFile, withForms } from '@/formats/pdf/file'
import type { ReturnedForm } from '@/formats/pdf/form'
import { namingFile, refusalIn } from '@/formats/problems'
import { today } from '@/formats/today'
import type { OpenedFile } from '@/host/host'
import { sameData } from '@/core/data/hash'
import { msg } from '@/core/i18n/message'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { asReturned } from '@/core/campaign/sharing'
import { gatherCharacters } from '@/storage/transfer'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useImports } from './imports'

const characterIn = (records: readonly AnyRecord[], id: string): RecordOf<'character'> | undefined =>
  ofType(records, 'character').find((it) => it.id === id)

/** Some of the characters, with all that they may need. */
const only = (records: readonly AnyRecord[], isWanted: (id: string) => boolean): AnyRecord[] =>
  records.filter(({ id, type }) => (type === 'character' ? isWanted(id) : type !== 'fight'))

function differs(id: string, printed: readonly AnyRecord[], local: readonly AnyRecord[]): boolean {
  const [sent, here] = [printed, local].map((records) => characterIn(records, id)?.data)
  if (!sent || !here) return false
  // A picture may have been given another id on its travels.
  const theirs = printed.find((it) => it.id === sent.portraitId)?.data
  const ours = local.find((it) => it.id === here.portraitId)?.data
  return !sameData([{ ...asReturned(sent, here), portraitId: here.portraitId }, theirs], [here, ours])
}

/** Imports these sheets' characters, which are new here, and gives their forms with the ids that they have got. */
async function admit(name: string, printed: AnyRecord[], forms: ReturnedForm[]): Promise<ReturnedForm[]> {
  if (forms.length === 0) return []
  const { data } = useWorkspace()
  const ids = new Set(forms.map(({ characterId }) => characterId))
  const added = await useImports().importRecords(
    name,
    only(printed, (id) => ids.has(id)),
  )
  return forms.flatMap((form) => {
    const sent = characterIn(printed, form.characterId)?.data
    const isSent = (id: string): boolean => {
      const here = data.get('character', id)
      return !ids.has(id) && sameData([here?.name, here?.sheet], [sent?.name, sent?.sheet])
    }
    const characterId = added.includes(form.characterId) ? form.characterId : added.find(isSent)
    return characterId ? { ...form, characterId } : []
  })
}

/** What was typed goes onto the characters as they are here. */
async function takeBack(name: string, printed: AnyRecord[], forms: ReturnedForm[]): Promise<void> {
  const ids = new Set(forms.map(({ characterId }) => characterId))
  const local = await gatherCharacters(useWorkspace().data, [...ids])
  const isComparable =
    [...ids].every((id) => characterIn(printed, id)) && [...ids].some((id) => differs(id, printed, local))
  const date = today()
  const { typed, whole } = await namingFile(name, () => ({
    typed: withForms(local, forms, date),
    whole: isComparable
      ? withForms(
          only(printed, (id) => ids.has(id)),
          forms,
          date,
        )
      : undefined,
  }))
  await useImports().importRecords(name, typed.records, {
    notices: typed.notices,
    form: { whole: whole?.records },
  })
}

export async function openPdf({ name, bytes }: OpenedFile): Promise<void> {
  const file = await useTasks().run(msg('sharing.reading', { name }), (watcher) =>
    namingFile(name, () => readPdfFile(bytes, watcher)),
  )
  if (!file) return
  const { records, forms, unread, doubled } = file
  const { data } = useWorkspace()
  await data.load(forms.map(({ characterId }) => characterId))
  const isHere = ({ characterId }: { characterId?: string }): boolean =>
    data.get('character', characterId ?? null) !== undefined
  const isSent = ({ characterId }: ReturnedForm): boolean => characterIn(records, characterId) !== undefined
  if (records.length === 0 && !forms.some(isHere)) throw refusalIn(name, msg('pdf.fieldsOnly'))
  const lost = lossOf(unread.filter((it) => !isHere(it)))

  const filled = forms.filter((it) => it.edits.length + it.missing > 0 || !isSent(it))
  const known = filled.filter(isHere)
  const admitted = await admit(
    name,
    records,
    filled.filter((it) => !isHere(it) && isSent(it)),
  )
  const others = records.filter(({ id }) => !filled.some(({ characterId }) => characterId === id))
  if (filled.length === 0 || others.some(({ type }) => type === 'character' || type === 'fight')) {
    const lead = forms.length > 0 && filled.length === 0 ? msg('pdf.untouched') : undefined
    await useImports().importRecords(name, others, { lead })
  }
  if (known.length + admitted.length > 0) await takeBack(name, records, [...known, ...admitted])

  // Said last, so that no other news pushes it off the screen.
  const toasts = useToasts()
  if (doubled) toasts.show(doubled, { tone: 'warning' })
  if (lost) toasts.report(refusalIn(name, lost))
}
