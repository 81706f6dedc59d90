import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { listBin, planBinRestore, revived } from '@/storage/bin'
import { deleteForGood, emptyBin } from '@/storage/erase'
import { asideRow } from '@/storage/journal'
import { readTimeline } from '@/storage/timelines'
import { campaignRecord, characterRecord, portraitRecord, refusalOf } from '../support/records'
import { openWorkspace, storedData, workspaceWith } from '../support/workspace'

const pack = { id: 'pack', type: 'pack', data: { game: 'halo', name: 'Homebrew', entries: [], tables: {} } }

async function commit(workspace, change) {
  workspace.commit({ label: 'Edit', ...change })
  expect(await workspace.flush()).toBe(true)
}
const listed = (workspace) => listBin(workspace.repository)
const binIds = async (workspace) => (await listed(workspace)).map(({ id }) => id)
const rowOf = (workspace, id) => workspace.repository.database.records.get(id)
const restore = async (workspace, id, open = 'campaign') =>
  commit(workspace, { put: await planBinRestore(workspace, id, open) })

function later() {
  const now = Date.now()
  vi.useFakeTimers({ toFake: ['Date'] })
  vi.setSystemTime(now + 60_000)
}
afterEach(() => vi.useRealTimers())

it('lists what was deleted, newest first, without what only serves another record', async () => {
  const workspace = await workspaceWith(campaignRecord(), characterRecord(), portraitRecord(), pack)
  await commit(workspace, { remove: ['james', 'portrait'] })
  later()
  await commit(workspace, { remove: ['pack'] })
  expect(await listed(workspace)).toMatchObject([
    { id: 'pack', type: 'pack', name: 'Homebrew' },
    { id: 'james', type: 'character', name: 'James Okafor', ownerId: 'campaign' },
  ])
})

describe('restoring', () => {
  it('brings a character back after a restart, with its portrait and its timeline, as one undo step', async () => {
    const james = characterRecord('james', { portraitId: 'portrait' })
    const first = await workspaceWith(campaignRecord(), characterRecord(), portraitRecord())
    await commit(first, { put: [james] })
    await commit(first, { remove: ['james', 'portrait'] })

    const workspace = openWorkspace(first)
    await workspace.loadAll('campaign')
    await restore(workspace, 'james')
    expect(await storedData(workspace, 'james')).toEqual(james.data)
    expect(await storedData(workspace, 'portrait')).toEqual(portraitRecord().data)
    expect(await readTimeline(workspace.repository, 'character', 'james')).toHaveLength(2)
    expect(await refusalOf(() => restore(workspace, 'james'))).toBe('That is no longer in the bin.')

    workspace.undo()
    await workspace.flush()
    expect(await binIds(workspace)).toEqual(['james'])
  })

  it('goes to its own campaign, or to the open one if that is gone', async () => {
    const members = ['james', 'ana'].map((id) => characterRecord(id, { squadId: 'red' }))
    const workspace = await workspaceWith(
      campaignRecord(),
      campaignRecord('a'),
      campaignRecord('open'),
      ...members,
    )
    await commit(workspace, { remove: ['james', 'ana'] })
    await restore(workspace, 'james', 'open')
    await commit(workspace, { remove: ['campaign'] })
    await restore(workspace, 'ana', 'open')
    expect(await storedData(workspace, 'james')).toMatchObject({ campaignId: 'campaign', squadId: 'red' })
    expect(await storedData(workspace, 'ana')).toMatchObject({ campaignId: 'open', squadId: null })
  })

  it('brings a campaign back with what was deleted with it, and not what was deleted before', async () => {
    const campaign = campaignRecord('campaign', { packIds: ['pack'] })
    const workspace = await workspaceWith(campaign, characterRecord(), characterRecord('ana'), pack)
    await commit(workspace, { remove: ['ana'] })
    later()
    await commit(workspace, { remove: ['james', 'campaign'] })
    expect(await refusalOf(() => restore(workspace, 'ana'))).toMatch(/no campaign of its game/)
    await restore(workspace, 'campaign')
    expect(await binIds(workspace)).toEqual(['ana'])
    expect(await storedData(workspace, 'campaign')).toEqual(campaign.data)
  })

  it('says what is wrong with a damaged record, which can still be erased', async () => {
    const workspace = await workspaceWith(campaignRecord(), characterRecord())
    await commit(workspace, { remove: ['james'] })
    await workspace.repository.database.records.update('james', {
      'data.sheet.build.scores.strength': 'high',
    })
    expect(await refusalOf(() => restore(workspace, 'james'))).toMatch(/scores\.strength/)
    await deleteForGood(workspace, ['james'])
    expect(await binIds(workspace)).toEqual([])
  })
})

describe('deleting for good', () => {
  it('erases the record, its timeline and its portraits, tells the mirror, and cannot be undone', async () => {
    const pictured = (portraitId) => characterRecord('james', { portraitId })
    const workspace = await workspaceWith(campaignRecord(), pictured('old'), portraitRecord('old'))
    await commit(workspace, { put: [pictured('new'), portraitRecord('new')] })
    await commit(workspace, { remove: ['james'] })
    const { outbox } = workspace.repository.database
    await outbox.clear()
    await deleteForGood(workspace, ['james'])

    const ids = ['history-james', 'james', 'new', 'old']
    for (const id of ids) expect(await rowOf(workspace, id)).toMatchObject({ deleted: 1, data: null })
    expect(await outbox.toCollection().primaryKeys()).toEqual(ids)
    expect(workspace.undo()).toBeUndefined()
  })

  it('spares a portrait that an old version of another character shows', async () => {
    const twins = ['james', 'twin'].map((id) => characterRecord(id, { portraitId: 'portrait' }))
    const workspace = await workspaceWith(campaignRecord(), portraitRecord(), ...twins)
    await commit(workspace, { put: [characterRecord('twin')], remove: ['james', 'portrait'] })
    await emptyBin(workspace, ['james'])
    expect(await revived(workspace, ['portrait'])).toEqual([portraitRecord()])
  })

  it('waits until every edit is saved', async () => {
    const workspace = await workspaceWith(campaignRecord(), characterRecord())
    await commit(workspace, { remove: ['james'] })
    const write = vi.spyOn(workspace.repository, 'write').mockRejectedValue(new Error('Full'))
    workspace.undo()
    expect(await refusalOf(() => deleteForGood(workspace, ['james']))).toMatch(/not saved yet/)
    write.mockRestore()
    await workspace.flush()
    expect(await storedData(workspace, 'james')).toEqual(characterRecord().data)
  })
})

it('keeps each character live, binned or erased as told, and its portrait for as long as it is needed', async () => {
  const records = ['a', 'b', 'c'].map((id) =>
    characterRecord(id, { portraitId: id === 'c' ? 'own' : 'shared' }),
  )
  const step = fc.tuple(
    fc.constantFrom('delete', 'delete', 'restore', 'erase', 'empty'),
    fc.constantFrom('a', 'b', 'c'),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      const workspace = await workspaceWith(
        campaignRecord(),
        portraitRecord('own'),
        portraitRecord('shared'),
        ...records,
      )
      const states = { a: 'live', b: 'live', c: 'live' }
      const those = (state) => Object.keys(states).filter((id) => states[id] === state)
      for (const [action, id] of steps) {
        if (action === 'delete') await commit(workspace, { remove: [id] })
        if (action === 'restore' && states[id] === 'binned') await restore(workspace, id)
        if (action === 'erase') await deleteForGood(workspace, [id])
        if (action === 'empty') await emptyBin(workspace, await binIds(workspace))

        if (action === 'empty') for (const other of those('binned')) states[other] = 'erased'
        else if (action === 'delete' && states[id] === 'live') states[id] = 'binned'
        else if (action !== 'delete' && states[id] === 'binned')
          states[id] = action === 'erase' ? 'erased' : 'live'
      }
      expect((await binIds(workspace)).sort()).toEqual(those('binned'))
      for (const { id, data } of records) {
        expect(await storedData(workspace, id)).toEqual(states[id] === 'live' ? data : undefined)
        const needed = records.some(
          (it) => it.data.portraitId === data.portraitId && states[it.id] !== 'erased',
        )
        expect((await rowOf(workspace, data.portraitId)).data !== null).toBe(needed)
      }
    }),
    { numRuns: 30 },
  )
})

it('erasing a character also erases its versions that were set aside', async () => {
  const workspace = await workspaceWith(campaignRecord(), characterRecord(), characterRecord('kate'))
  const { repository } = workspace
  const rows = await repository.rows(['james', 'kate'])
  await repository.journal.write(async () => rows.map(asideRow))
  workspace.commit({ label: 'Delete', remove: ['james'] })
  await deleteForGood(workspace, ['james'])
  const kept = await repository.rows(await repository.idsOf('aside'))
  expect(kept.map(({ data }) => data.id)).toEqual(['kate'])
})

it('holds the edit that a deletion overtook on its way to the disk', async () => {
  const workspace = await workspaceWith(campaignRecord(), characterRecord())
  workspace.commit({ label: 'Rename', put: [characterRecord('james', { name: 'Jim' })] })
  workspace.commit({ label: 'Delete', remove: ['james'] })
  await workspace.flush()
  expect((await listed(workspace)).map(({ name }) => name)).toEqual(['Jim'])
})
