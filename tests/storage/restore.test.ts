import { describe, expect, it } from 'vitest'
import { previewBackup } from '@/storage/backup-preview'
import { planRestore, restoreInPages, selectCharacters, selectEverything } from '@/storage/restore'
import { listSetAside } from '@/storage/set-aside'
import { backupOf } from '@tests/support/backups'
import { rowsOf, save } from '@tests/support/importing'
import { campaignRecord, characterRecord, portraitRecord } from '@tests/support/records'
import { openWorkspace, storedData, workspaceWith } from '@tests/support/workspace'

const kenji = (name = 'Kenji') => characterRecord('kenji', { name, portraitId: 'face' })
const previewOf = ({ repository }, bytes) =>
  previewBackup(repository, { size: bytes.length, read: () => [bytes] })

/** Since the backup: Kenji renamed, James deleted, Kate added. */
async function movedOn() {
  const workspace = await workspaceWith(campaignRecord(), portraitRecord('face'), kenji(), characterRecord())
  const bytes = await backupOf(workspace)
  await save(workspace, { put: [kenji('Renamed'), characterRecord('kate')], remove: ['james'] })
  return { workspace, bytes, preview: await previewOf(workspace, bytes) }
}
const namesIn = (workspace) =>
  Promise.all(['kenji', 'james', 'kate'].map(async (id) => (await storedData(workspace, id))?.name))

it('a preview tells what is missing, different and the same', async () => {
  const { preview } = await movedOn()
  expect(['james', 'kenji', 'face'].map((id) => preview.rows.get(id).standing)).toEqual([
    'missing',
    'different',
    'same',
  ])
})

it('a character comes back with what it needs, and nothing else', async () => {
  const { bytes } = await movedOn()
  const empty = openWorkspace()
  const preview = await previewOf(empty, bytes)
  await save(empty, await planRestore(empty, preview, selectCharacters(preview, ['kenji'])))
  expect((await rowsOf(empty)).map(({ id }) => id)).toEqual(['campaign', 'face', 'kenji'])
})

describe('restoring everything', () => {
  it('in one commit can be undone', async () => {
    const { workspace, preview } = await movedOn()
    const selection = await selectEverything(workspace.repository, preview)
    await save(workspace, await planRestore(workspace, preview, selection))
    expect([selection.isLarge, await namesIn(workspace)]).toEqual([
      false,
      ['Kenji', 'James Okafor', undefined],
    ])
    workspace.undo()
    await workspace.flush()
    expect(await namesIn(workspace)).toEqual(['Renamed', undefined, 'James Okafor'])
  })

  it('in pages gives the same, and sets aside what no backup protects', async () => {
    const { workspace, preview } = await movedOn()
    const { repository } = workspace
    const notes = []
    const onPage = async () => notes.push((await repository.journal.identity()).unfinished)
    const selection = await selectEverything(repository, preview)
    await restoreInPages(repository, preview, selection, { label: 'Restore', isUnprotected: true, onPage })
    await onPage()
    expect(await namesIn(workspace)).toEqual(['Kenji', 'James Okafor', undefined])
    expect((await listSetAside(repository)).map(({ name }) => name)).toEqual(['Renamed'])
    expect(notes).toEqual(['restore', 'restore', undefined])
  })

  it('goes in pages past 100 MB', async () => {
    const { workspace, preview } = await movedOn()
    preview.rows.get('kenji').length = 100_000_001
    expect((await selectEverything(workspace.repository, preview)).isLarge).toBe(true)
  })
})
