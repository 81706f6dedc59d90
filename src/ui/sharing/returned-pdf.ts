import { readPdfFile, withForm } from '@/formats/pdf-file'
import type { ReturnedForm } from '@/formats/pdf-form'
import { namingFile } from '@/formats/problems'
import { today } from '@/formats/today'
import type { OpenedFile } from '@/host/host'
import { sameData } from '@/rules/core/hash'
import { msg } from '@/rules/core/message'
import { ofType, type AnyRecord } from '@/rules/core/records'
import { asReturned } from '@/rules/core/sharing'
import { gatherCharacters } from '@/storage/transfer'
import { useTasks } from '@/ui/stores/tasks'
import { useWorkspace } from '@/ui/stores/workspace'
import { useImports } from './imports'

function differ(printed: readonly AnyRecord[], local: readonly AnyRecord[]): boolean {
  const [sent, here] = [printed, local].map((records) => ofType(records, 'character')[0]?.data)
  if (!sent || !here) return false
  // A picture may have been given another id on its travels.
  const [theirs, ours] = [printed, local].map((records) => ofType(records, 'portrait')[0]?.data)
  return !sameData([{ ...asReturned(sent, here), portraitId: here.portraitId }, theirs], [here, ours])
}

/** What was typed goes onto the character as it is here, which is first imported if it is new. */
async function takeBack(name: string, printed: AnyRecord[], form: ReturnedForm): Promise<void> {
  const imports = useImports()
  const gather = (id: string): Promise<AnyRecord[]> => gatherCharacters(useWorkspace().data, [id])
  let characterId = form.characterId
  let local = await gather(characterId)
  if (local.length === 0 && printed.length > 0) {
    const [added] = await imports.importRecords(name, printed)
    if (!added) return
    characterId = added
    local = await gather(characterId)
  }
  const date = today()
  const { typed, whole } = await namingFile(name, () => ({
    typed: withForm(local, { ...form, characterId }, date),
    whole:
      characterId === form.characterId && differ(printed, local) ? withForm(printed, form, date) : undefined,
  }))
  await imports.importRecords(name, typed.records, {
    notices: typed.notices,
    form: { whole: whole?.records },
  })
}

export async function openPdf({ name, bytes }: OpenedFile): Promise<void> {
  const file = await useTasks().run(msg('sharing.reading', { name }), (watcher) =>
    namingFile(name, () => readPdfFile(bytes, watcher)),
  )
  if (!file) return
  const { records, form } = file
  if (form && (form.edits.length + form.missing > 0 || records.length === 0))
    return takeBack(name, records, form)
  await useImports().importRecords(name, records, { lead: form ? msg('pdf.untouched') : undefined })
}
