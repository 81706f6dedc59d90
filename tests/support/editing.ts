import { previewBackup } from '@/storage/backup-preview'
import { listBin, planBinRestore } from '@/storage/bin'
import { withConsequences } from '@/storage/consequences'
import { planRestore, selectEverything } from '@/storage/restore'
import { writeBackup } from './backups'
import { NOW } from './files'
import { sequentialIds } from './halo'
import { save } from './importing'
import { openWorkspace } from './workspace'

const newId = sequentialIds('made')

/** Commits as the window does, and gives what the user is told besides. */
export async function edit(workspace, change) {
  const { commit, notice } = withConsequences(workspace, { label: 'Edit', ...change }, newId)
  await save(workspace, commit)
  return notice
}

export async function restart(workspace) {
  await workspace.flush()
  const restarted = openWorkspace(workspace)
  await restarted.loadAll('campaign')
  return restarted
}

export async function binOf(workspace) {
  await workspace.flush()
  return listBin(workspace.repository)
}

/** Takes out of the bin the newest item with this name. */
export async function restoreNamed(workspace, name, openCampaignId = 'campaign') {
  const { id } = (await binOf(workspace)).find((it) => it.name === name)
  await edit(workspace, { put: await planBinRestore(workspace, id, openCampaignId, newId), restored: id })
}

export async function restoreEverything(workspace, rows) {
  const bytes = await writeBackup(rows, NOW)
  const backup = await previewBackup(workspace.repository, { size: bytes.length, read: () => [bytes] })
  await edit(
    workspace,
    await planRestore(workspace, backup, await selectEverything(workspace.repository, backup)),
  )
}

export const missionNamed = (id, changes = {}) => ({
  id,
  name: id,
  level: 'heroic',
  briefing: `Briefing of ${id}`,
  notes: `Notes of ${id}`,
  cast: ['james'],
  done: false,
  ...changes,
})

/** Changes a loaded record. */
export const rewrite = (workspace, id, change) => {
  const record = workspace.view.records.get(id)
  return edit(workspace, { put: [{ ...record, data: { ...record.data, ...change(record.data) } }] })
}
