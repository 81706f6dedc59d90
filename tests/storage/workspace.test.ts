import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { reactive } from 'vue'
import { campaignRecord, characterRecord, refusalOf } from '@tests/support/records'
import { openWorkspace, storedData, workspaceWith } from '@tests/support/workspace'

const start = () => workspaceWith(campaignRecord(), characterRecord())
const rename = (workspace, name, mergeKey = undefined) =>
  workspace.commit({ label: name, put: [characterRecord('james', { name })], mergeKey })
const nameIn = (workspace) => workspace.get('character', 'james')?.name

async function secondWindow(first) {
  const second = openWorkspace(first)
  await second.load(['campaign', 'james'])
  return second
}

describe('a commit', () => {
  it.each([10, 300, 590])('of 600 records stores none if the database refuses number %i', async (number) => {
    const workspace = await start()
    const { put } = IDBObjectStore.prototype
    const refusing = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row, ...rest) {
      if (row.id === `npc-${number}`) throw new DOMException('Full', 'QuotaExceededError')
      return put.call(this, row, ...rest)
    })
    const crowd = Array.from({ length: 600 }, (_, at) => characterRecord(`npc-${at}`))
    workspace.commit({ label: 'Import', put: crowd, checked: true })
    expect(await workspace.flush()).toBe(false)
    expect(await workspace.repository.idsOf('character')).toEqual(['james'])
    refusing.mockRestore()
    expect(await workspace.flush()).toBe(true)
    expect(await workspace.repository.idsOf('character')).toHaveLength(601)
  })

  it('shows at once, and is called saved only when it is stored', async () => {
    const workspace = await start()
    rename(workspace, 'Kate')
    expect([nameIn(workspace), workspace.view.status.kind]).toEqual(['Kate', 'saving'])
    expect(await workspace.flush()).toBe(true)
    expect((await storedData(workspace, 'james')).name).toBe('Kate')
  })

  it('stores data that hides a Vue proxy', async () => {
    const workspace = await start()
    const record = characterRecord('james', { name: 'Kate' })
    record.data.sheet.build.items = reactive(record.data.sheet.build.items)
    workspace.commit({ label: 'Edit', put: [record] })
    expect(await workspace.flush()).toBe(true)
  })

  it('is refused whole if one record could not be read back', async () => {
    const workspace = await start()
    const put = [
      characterRecord('james', { name: 'Kate' }),
      characterRecord('other', { name: 'x'.repeat(201) }),
    ]
    expect(await refusalOf(() => workspace.commit({ label: 'Edit', put }))).toContain('longer than 200')
    expect([nameIn(workspace), workspace.view.undoLabel]).toEqual(['James Okafor', null])
  })

  it('leaves a tombstone that keeps the data', async () => {
    const workspace = await start()
    workspace.commit({ label: 'Delete', remove: ['james'] })
    await workspace.flush()
    expect(await workspace.repository.idsOf('character')).toEqual([])
    expect(await workspace.repository.database.records.get('james')).toMatchObject({
      deleted: 1,
      revision: 2,
      data: { name: 'James Okafor' },
    })
  })

  it('stays in memory when the disk is full, and is written once there is room', async () => {
    const workspace = await start()
    vi.spyOn(workspace.repository, 'write').mockRejectedValueOnce(new DOMException('', 'QuotaExceededError'))
    rename(workspace, 'Kate')
    await vi.waitFor(() =>
      expect(workspace.view.status).toEqual({ kind: 'failed', reason: { key: 'problem.system.ENOSPC' } }),
    )
    expect(nameIn(workspace)).toBe('Kate')
    expect(await workspace.flush()).toBe(true)
    expect((await storedData(workspace, 'james')).name).toBe('Kate')
  })
})

describe('undo', () => {
  it('takes a burst of typing back in one step', async () => {
    const workspace = await start()
    for (const name of ['K', 'Ka', 'Kate']) rename(workspace, name, 'burst')
    workspace.undo()
    expect([nameIn(workspace), workspace.view.undoLabel]).toEqual(['James Okafor', null])
  })

  it('keeps no step for a burst that ends where it began', async () => {
    const workspace = await start()
    for (const name of ['K', 'James Okafor']) rename(workspace, name, 'burst')
    expect(workspace.view.undoLabel).toBeNull()
  })

  it('follows a plain model through any edits, undos and redos, on screen and on disk', async () => {
    const action = fc.constantFrom('edit', 'edit', 'delete', 'undo', 'redo', 'flush')
    await fc.assert(
      fc.asyncProperty(fc.array(action, { maxLength: 25 }), async (actions) => {
        const workspace = await start()
        let states = ['James Okafor']
        let at = 0
        for (const [index, next] of actions.entries()) {
          if (next === 'flush') await workspace.flush()
          else if (next === 'undo' || next === 'redo') {
            workspace[next]()
            at = Math.min(states.length - 1, Math.max(0, at + (next === 'undo' ? -1 : 1)))
          } else {
            const name = next === 'edit' ? `Name ${index}` : undefined
            if (name) rename(workspace, name)
            else workspace.commit({ label: 'Delete', remove: ['james'] })
            if (name !== states[at]) states = [...states.slice(0, ++at), name]
          }
          expect(nameIn(workspace)).toBe(states[at])
        }
        expect(await workspace.flush()).toBe(true)
        expect((await storedData(workspace, 'james'))?.name).toBe(states[at])
      }),
      { numRuns: 40 },
    )
  })
})

describe('two windows', () => {
  it.each([
    ['mine', 'Second'],
    ['theirs', 'First'],
  ])('never overwrite each other unasked; keeping %s stores "%s"', async (keep, expected) => {
    const first = await start()
    const second = await secondWindow(first)
    rename(first, 'First')
    await first.flush()
    rename(second, 'Second')
    expect(await second.flush()).toBe(false)
    expect((await storedData(first, 'james')).name).toBe('First')
    await second.resolveConflict(keep)
    expect([nameIn(second), (await storedData(first, 'james')).name]).toEqual([expected, expected])
  })

  it('cannot undo over what the other one wrote', async () => {
    const first = await start()
    rename(first, 'First')
    await first.flush()
    const second = await secondWindow(first)
    rename(second, 'Second')
    await second.flush()
    await first.refresh(['james'])
    expect([first.undo(), nameIn(first)]).toEqual([undefined, 'Second'])
  })
})
