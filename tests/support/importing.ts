import { readMatricule } from '@/formats/matricule/matricule-file'
import { readFilledPdf } from '@/formats/pdf/file'
import { ofType } from '@/core/records/records'
import { previewBackup } from '@/storage/backup-preview'
import { planImport } from '@/storage/import-plan'
import { arrivalsOf, planPackChange, planPackImport } from '@/storage/packs'
import { planRestore, selectEverything } from '@/storage/restore'
import { sequentialIds } from './halo'

// Each takes a file the whole way that the window does, from its bytes to the database.

export async function save(workspace, plan) {
  workspace.commit({ label: 'Import', ...plan })
  if (!(await workspace.flush())) throw new Error(`Not saved: ${JSON.stringify(workspace.view.status)}`)
}

export async function importCharacters(workspace, bytes) {
  const { records } = await readMatricule(bytes)
  await save(workspace, await planImport(workspace, records, 'campaign', sequentialIds('new')))
}

export async function importPdf(workspace, bytes) {
  const { records } = await readFilledPdf(bytes, '2552-08-30')
  await save(workspace, await planImport(workspace, records, 'campaign', sequentialIds('new')))
}

export async function importPacks(workspace, bytes) {
  const packs = ofType((await readMatricule(bytes)).records, 'pack')
  const arrivals = await arrivalsOf(workspace, packs, sequentialIds('new'))
  const change = planPackImport(workspace, arrivals, workspace.all('campaign')[0])
  await save(workspace, planPackChange(workspace, change))
}

/** Gives what the backup should hold and does not. */
export async function restoreBackup(workspace, bytes) {
  const backup = await previewBackup(workspace.repository, { size: bytes.length, read: () => [bytes] })
  await save(
    workspace,
    await planRestore(workspace, backup, await selectEverything(workspace.repository, backup)),
  )
  return backup.problems
}

export const rowsOf = (workspace) => workspace.repository.database.records.toArray()
