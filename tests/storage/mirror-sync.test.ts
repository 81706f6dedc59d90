import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, describe, expect, it } from 'vitest'
import { Mirror } from '@/node/mirror'
import { MirrorSync } from '@/storage/mirror-sync'
import { diagnose, recoverFromMirror } from '@/storage/recovery'
import { campaignRecord, characterRecord } from '../support/records'
import { openWorkspace, storedData, workspaceWith } from '../support/workspace'

const folders = []
afterEach(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })))

/** A real mirror in a temporary folder. `batches` lists the ids of each write; `failures` refuses that many. */
function newVault() {
  folders.push(mkdtempSync(join(tmpdir(), 'matricule-')))
  const mirror = new Mirror(join(folders.at(-1), 'mirror'))
  const vault = {
    batches: [],
    failures: 0,
    pathOf: (id) => join(mirror.folder, 'character', `${id}.json`),
    nameOf: (id) => JSON.parse(readFileSync(vault.pathOf(id), 'utf8')).data.name,
    mirrorStatus: () => mirror.status(),
    attachMirror: ({ mark, merged }) => mirror.attach(mark, merged),
    async writeMirror({ mark, rows }) {
      if (vault.failures-- > 0) throw new Error('The disk is full')
      vault.batches.push(rows.map(({ id }) => id))
      await mirror.write(mark, rows)
    },
    readMirror: () => mirror.asBackup('2026-01-01T00:00:00.000Z'),
    backUp: async () => undefined,
    backupStatus: async () => ({ backups: [], problem: null }),
  }
  return vault
}

function syncOf(workspace, vault) {
  const view = { waiting: 0, problem: null }
  return { view, sync: new MirrorSync(workspace.repository.journal, vault, view) }
}

async function mirrored(...records) {
  const workspace = await workspaceWith(campaignRecord(), ...records)
  const vault = newVault()
  const { sync, view } = syncOf(workspace, vault)
  await sync.drain()
  return { workspace, vault, sync, view }
}

async function save(workspace, ...put) {
  workspace.commit({ label: 'Edit', put })
  await workspace.flush()
}

const crowd = (count) => Array.from({ length: count }, (_, index) => characterRecord(`a-${index}`))

describe('the outbox', () => {
  it('rewrites only the record that changed', async () => {
    const { workspace, vault, sync } = await mirrored(characterRecord(), characterRecord('kate'))
    const untouched = statSync(vault.pathOf('kate')).ino
    await save(workspace, characterRecord('james', { name: 'Jim' }))
    await sync.drain()
    expect([vault.nameOf('james'), statSync(vault.pathOf('kate')).ino]).toEqual(['Jim', untouched])
  })

  it('sends an edit ahead of bulk work, even after a restart', async () => {
    const { workspace, vault } = await mirrored()
    await save(workspace, ...crowd(90))
    await save(workspace, characterRecord('zoe'))
    vault.batches = []
    await syncOf(openWorkspace(workspace), vault).sync.drain()
    expect(vault.batches[0][0]).toBe('zoe')
    expect(vault.batches.flat()).toHaveLength(91)
  })

  it('reports a failed write, keeps it, and clears the report once it succeeds', async () => {
    const { workspace, vault, sync, view } = await mirrored(characterRecord())
    await save(workspace, characterRecord('james', { name: 'Jim' }))
    vault.failures = 1
    expect([await sync.drain(), vault.nameOf('james')]).toEqual([false, 'James Okafor'])
    expect(JSON.stringify(view.problem)).toContain('The disk is full')
    expect([await sync.drain(), vault.nameOf('james'), view.problem]).toEqual([true, 'Jim', null])
  })

  it('never lets a damaged row replace its sound copy', async () => {
    const { workspace, vault, sync } = await mirrored(characterRecord())
    const { records, outbox } = workspace.repository.database
    await records.update('james', { 'data.name': 42 })
    await outbox.put({ id: 'james', lane: 0 })
    await sync.drain()
    expect(vault.nameOf('james')).toBe('James Okafor')
  })
})

describe('a start', () => {
  it('is a first run only when there is no copy', async () => {
    const { workspace, vault } = await mirrored(characterRecord())
    expect(await diagnose(openWorkspace().repository.journal, newVault())).toBeNull()
    expect(await diagnose(openWorkspace(workspace).repository.journal, vault)).toBeNull()
    expect(await diagnose(openWorkspace().repository.journal, vault)).toEqual({ kind: 'empty' })
  })

  it('on another database leaves the mirror alone, then recovers both', async () => {
    const { vault } = await mirrored(characterRecord())
    const other = await workspaceWith(
      campaignRecord('other'),
      characterRecord('kate', { campaignId: 'other' }),
    )
    const { journal } = other.repository
    expect(await diagnose(journal, vault)).toEqual({ kind: 'behind' })
    expect(await syncOf(other, vault).sync.drain()).toBe(false)
    expect(vault.batches.flat()).not.toContain('kate')

    expect(await recoverFromMirror(journal, vault)).toEqual([])
    expect(await storedData(other, 'james')).toEqual(characterRecord().data)
    expect(await syncOf(other, vault).sync.drain()).toBe(true)
    expect(vault.nameOf('kate')).toBe('James Okafor')
    expect(await diagnose(journal, vault)).toBeNull()
  })
})
