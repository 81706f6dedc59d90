import { Dexie } from 'dexie'
import { describe, expect, it, vi } from 'vitest'
import { createDatabase } from '@/storage/database'
import { deleteForGood } from '@/storage/erase'
import { Repository } from '@/storage/repository'
import { repairRoster } from '@/storage/roster'
import { allIds } from '@/storage/rows'
import { Indexer } from '@/storage/search/indexer'
import { unbundle } from '@/storage/unbundle'
import { Profile } from '@tests/support/profile'
import { campaignRecord, characterRecord } from '@tests/support/records'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

const COUNT = 1000
const model = characterRecord()
const member = (id, changes = {}) => ({ ...model, id, data: { ...model.data, name: id, ...changes } })
const crowd = Array.from({ length: COUNT }, (_, at) =>
  member(`a-${at}`, { campaignId: at % 100 === 99 ? 'other' : 'campaign' }),
)

/** As if the app were killed as soon as it had said "Saved". */
async function imported() {
  const profile = await Profile.with(campaignRecord(), campaignRecord('other'))
  profile.mirror.unpack = async () => undefined
  profile.workspace.commit({ label: 'Import', put: crowd, checked: true })
  await profile.save()
  await profile.start()
  profile.mirror.unpack = async () => undefined
  return profile
}

const counts = ({ database }) => Promise.all([database.records.count(), database.bundles.count()])
const listed = async ({ workspace: { repository } }) =>
  [
    await repository.idsOf('character'),
    await repository.idsOf('character', 1),
    await repository.idsIn('campaign', 'character'),
    await repository.idsIn('other', 'character'),
  ].map(({ length }) => length)

async function damageFirst({ database }, value) {
  const [key] = await database.bundles.toCollection().primaryKeys()
  await database.bundles.put(value(await database.bundles.get(key)), key)
}

describe('a large import', { timeout: 30_000 }, () => {
  it('is stored in a few rows, and is read, listed, summarised and searched like any records', async () => {
    const profile = await imported()
    const { database, workspace } = profile
    expect(await counts(profile)).toEqual([2, 8])
    expect([await profile.read('a-512'), await listed(profile)]).toEqual([
      crowd[512].data,
      [1000, 0, 990, 10],
    ])
    expect(await allIds(database)).toHaveLength(1002)

    await database.summaries.clear()
    let summarised = 0
    for await (const { added } of repairRoster(workspace.repository, 'other', campaignRecord().data, []))
      summarised += added.length
    expect(summarised).toBe(10)

    const indexer = new Indexer(createDatabase(database.name))
    await indexer.read(() => true)
    const { hits } = indexer.index.search({ query: '512', campaignId: 'campaign', limit: 1, knownByName: [] })
    expect(hits[0].place.id).toBe('a-512')
  })

  it('keeps what is edited, moved or deleted before each record has its own row', async () => {
    const profile = await imported()
    await profile.store(member('a-1', { name: 'Later' }), member('a-2', { campaignId: 'other' }))
    await profile.workspace.load(['a-3'])
    profile.workspace.commit({ label: 'Delete', remove: ['a-3'] })
    await profile.workspace.flush()
    const state = async () => [
      await listed(profile),
      ...(await Promise.all(['a-1', 'a-3', 'a-4'].map(async (id) => (await profile.read(id))?.name))),
    ]
    const expected = [[999, 1, 988, 11], 'Later', undefined, 'a-4']
    expect(await state()).toEqual(expected)
    await Promise.all([profile.upkeep.unbundle(), profile.upkeep.unbundle()])
    // Two of them have gained a timeline.
    expect([await state(), await counts(profile)]).toEqual([expected, [1004, 0]])
  })

  it('opens no bundle for a record that has its own row', async () => {
    const profile = await imported()
    await profile.store(member('a-1', { name: 'Later' }))
    const opened = vi.spyOn(profile.database.bundles, 'get')
    expect([(await profile.read('a-1')).name, opened.mock.calls]).toEqual(['Later', []])
  })

  it('finds a record that leaves its bundle while it is being read', async () => {
    const profile = await imported()
    const { bundles } = profile.database
    vi.spyOn(bundles, 'get').mockImplementationOnce(async (key) => {
      await unbundle(openWorkspace(profile.workspace).repository)
      return bundles.get(key)
    })
    expect([(await profile.read('a-1')).name, await counts(profile)]).toEqual(['a-1', [1002, 0]])
  })

  it('is a conflict for a window that imports the same ids', async () => {
    const other = openWorkspace((await imported()).workspace)
    other.commit({ label: 'Import', put: [member('a-5')] })
    await other.flush()
    expect(other.view.status).toEqual({ kind: 'conflict', ids: ['a-5'] })
  })

  it('is stored whole or not at all', async () => {
    const workspace = await workspaceWith(campaignRecord(), campaignRecord('other'))
    const { database } = workspace.repository
    database.bundles.hook('creating', (key) => {
      if (key.includes('a-700')) throw new Error('The disk is full')
    })
    vi.useFakeTimers({ toFake: ['setTimeout'] })
    workspace.commit({ label: 'Import', put: crowd, checked: true })
    const isSaved = await workspace.flush()
    vi.useRealTimers()
    expect([isSaved, await counts({ database })]).toEqual([false, [2, 0]])
  })

  it.each([
    ['that cannot be read', () => null],
    ['with a changed letter', (rows) => rows.with(0, { ...rows[0], data: member('a-O').data })],
  ])('is mended from the mirror, in a bundle %s', async (_, damage) => {
    const profile = await imported()
    await damageFirst(profile, damage)
    await profile.upkeep.unbundle()
    expect((await profile.read('a-0')).name).toBe('a-0')
    expect([await listed(profile), (await counts(profile))[1]]).toEqual([[1000, 0, 990, 10], 0])
  })

  it('keeps a bundle that fails to be read once, while the mirror is away', async () => {
    const profile = await imported()
    profile.upkeep.mend = async () => undefined
    const failing = vi.spyOn(profile.database.bundles, 'get').mockRejectedValue(new Error('Busy'))
    await profile.upkeep.unbundle()
    failing.mockRestore()
    const [{ record }] = await openWorkspace(profile.workspace).repository.read(['a-0'])
    expect(record).toEqual(crowd[0])
  })

  it('still tells of records that no copy can mend', async () => {
    const profile = await imported()
    profile.upkeep.mend = async () => undefined
    await damageFirst(profile, () => null)
    await profile.upkeep.unbundle()
    const [{ problem }] = await profile.workspace.repository.read(['a-0'])
    expect([problem.key, await listed(profile)]).toEqual(['problem.damagedRow', [1000, 0, 990, 10]])
  })

  it('leaves no trace of a character that is deleted for good, even beside one beyond mending', async () => {
    const profile = await imported()
    profile.upkeep.mend = async () => undefined
    await damageFirst(profile, (rows) => rows.with(0, null))
    const { workspace, database } = profile
    await workspace.load(['a-3'])
    workspace.commit({ label: 'Delete', remove: ['a-3'] })
    await deleteForGood(workspace, ['a-3'])
    const stored = await Promise.all(database.tables.map((table) => table.toArray()))
    expect(JSON.stringify(stored)).not.toContain('"name":"a-3"')
  })
})

it('opens a database made by 0.1.0, which had no bundles', async () => {
  const today = (await workspaceWith(campaignRecord(), model)).repository.database
  const old = new Dexie('released')
  old.version(1).stores({
    records: 'id, [type+deleted], [data.campaignId+type+deleted]',
    summaries: 'id, campaignId',
    outbox: 'id, lane',
    meta: 'key',
  })
  await old.table('records').bulkPut(await today.records.toArray())
  old.close()
  const repository = new Repository(createDatabase('released'))
  expect(await repository.idsIn('campaign', 'character')).toEqual(['james'])
  expect((await repository.read(['james']))[0].record).toEqual(model)
})
