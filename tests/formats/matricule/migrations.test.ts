import { describe, expect, it, vi } from 'vitest'
import { readMatricule } from '@/formats/matricule/matricule-file'
import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import { openStored } from '@/formats/matricule/stored-record'
import { readTimeline } from '@/storage/timelines'
import { readBackup, writeBackup } from '@tests/support/backups'
import { NOW, rowOf } from '@tests/support/files'
import { importCharacters, restoreBackup, rowsOf } from '@tests/support/importing'
import { campaignRecord, characterRecord, encode, refusalOf } from '@tests/support/records'
import { storedData, workspaceWith } from '@tests/support/workspace'

// A release of the future: version 2 renamed `alias` to `name`, and version 3 put a rank before it.
vi.mock('@/formats/matricule/migration-steps', () => {
  const onCharacters = (change) => ({ record: ({ type, data }) => type === 'character' && change(data) })
  return {
    MIGRATIONS: [
      onCharacters((data) => {
        data.name = data.alias.trim()
        delete data.alias
      }),
      onCharacters((data) => (data.name = `Sgt ${data.name}`)),
    ],
  }
})

const current = characterRecord('james', { name: 'Sgt Okafor' })
const { name, ...nameless } = current.data
const JAMES = {
  1: { ...current, data: { ...nameless, alias: 'Okafor' } },
  2: { ...current, data: { ...nameless, name: 'Okafor' } },
  3: { ...current, data: { ...nameless, name } },
}
const fileOf = (record, version) =>
  encode({ format: 'matricule', version, content: 'characters', records: [campaignRecord(), record] })

async function workspaceHolding(row) {
  const workspace = await workspaceWith(campaignRecord())
  await workspace.repository.database.records.put(row)
  return workspace
}

describe.each([1, 2, 3])('data of version %d goes through each later step, once', (version) => {
  const row = rowOf(JAMES[version], { version })

  it('in the database, which is not rewritten by reading it', async () => {
    const workspace = await workspaceHolding(row)
    expect(await storedData(workspace, 'james')).toEqual(current.data)
    expect(await rowsOf(workspace)).toContainEqual(row)
  })

  it('in a file', async () => {
    expect((await readMatricule(fileOf(JAMES[version], version))).records[1]).toEqual(current)
  })

  it('in a backup, whose rows stay as they were stored', async () => {
    const { records, rows } = await readBackup(await writeBackup([row], NOW))
    expect([records, rows]).toEqual([[current], [row]])
  })

  it('in a timeline, after an edit has stored it at the new version', async () => {
    const workspace = await workspaceHolding(row)
    await workspace.load(['james'])
    workspace.commit({ label: 'Edit', put: [{ ...current, data: { ...current.data, name: 'Cpl Okafor' } }] })
    await workspace.flush()
    const { database } = workspace.repository
    const versions = await readTimeline(workspace.repository, 'character', 'james')
    expect(versions.map(({ data }) => data.name)).toEqual(['Cpl Okafor', 'Sgt Okafor'])
    expect([FORMAT_VERSION, (await database.records.get('james')).version]).toEqual([3, 3])
  })
})

it('refuses what a step cannot make sense of', async () => {
  expect(await refusalOf(() => readMatricule(fileOf(current, 1)))).toBe(
    'the record “james” is damaged and cannot be converted from format 1',
  )
})

it.each([0, 1.5, undefined])('does not guess the steps for a row of version %s', async (version) => {
  expect((await openStored(rowOf(JAMES[1], { version }))).problem.key).toBe('problem.unmigratable')
})

describe('newer data is refused and never rewritten', () => {
  const newer = rowOf(current, { version: 4 })
  const NEWER = 'newer Matricule (format 4; this one reads up to 3)'

  it.each([
    ['a file', (workspace) => importCharacters(workspace, fileOf(current, 4))],
    ['a row of a backup', async (workspace) => restoreBackup(workspace, await writeBackup([newer], NOW))],
    [
      'a row of a backup, in a shape unknown today',
      async (workspace) => restoreBackup(workspace, await writeBackup([{ ...newer, revision: [1, 2] }], NOW)),
    ],
  ])('%s', async (_, open) => {
    const workspace = await workspaceWith(campaignRecord())
    const before = await rowsOf(workspace)
    expect(await refusalOf(() => open(workspace))).toContain(NEWER)
    expect(await rowsOf(workspace)).toEqual(before)
  })

  it('a row of the database, whether by an edit, a repair or a restore', async () => {
    const workspace = await workspaceHolding(newer)
    const backup = await writeBackup([rowOf(current)], NOW)
    await workspace.load(['james'])
    expect(await refusalOf(() => workspace.commit({ label: 'Edit', put: [current] }))).toContain(NEWER)
    expect(await refusalOf(() => workspace.replaceUnreadable(current))).toContain(NEWER)
    expect(await refusalOf(() => restoreBackup(workspace, backup))).toContain(NEWER)
    expect(await rowsOf(workspace)).toContainEqual(newer)
  })
})
