import { describe, expect, it } from 'vitest'
import { logged } from '@/core/fight/fight'
import { fightReport } from '@/core/fight/fighters'
import { gatherCampaign } from '@/storage/transfer'
import { sheetOf } from '@tests/support/halo'
import { campaignRecord, characterRecord } from '@tests/support/records'
import { started } from '@tests/support/turns'
import { openWorkspace, storedData, workspaceWith } from '@tests/support/workspace'

const james = characterRecord()
const asRecord = (data) => ({ id: 'fight', type: 'fight', data })
const hurt = (lost) => {
  const { sheet } = james.data
  return characterRecord('james', { sheet: { ...sheet, state: { ...sheet.state, hitPointsLost: lost } } })
}

function table(enemies = 1) {
  const horde = Object.fromEntries(Array.from({ length: enemies }, (_, index) => [`e${index}`, sheetOf()]))
  const fight = started({ own: { james: { sheet: james.data.sheet, characterId: 'james' } }, horde })
  return workspaceWith(campaignRecord(), james, asRecord(fight))
}

async function play(workspace, title, ...besides) {
  const fight = workspace.get('fight', 'fight')
  const next = logged({ fight, reports: [fightReport([fight.fighters[0]], title)] })
  workspace.commit({ label: title, put: [asRecord(next), ...besides] })
  expect(await workspace.flush()).toBe(true)
}

async function restart(workspace) {
  const next = openWorkspace(workspace)
  await next.load(['campaign', 'fight', 'james'])
  await next.recallSteps('fight')
  return next
}

const titles = (fight) => fight.log.map(({ title }) => title)
const lost = (workspace) => workspace.get('character', 'james').sheet.state.hitPointsLost
const rowsOf = (workspace) => workspace.repository.database.records.toArray()

describe('a running fight', () => {
  it('stores a step in as many bytes for 140 figures as for 14, and leaves its own row alone', async () => {
    async function written(enemies) {
      const workspace = await table(enemies)
      const before = new Set((await rowsOf(workspace)).map((row) => JSON.stringify(row)))
      await play(workspace, 'One')
      const changed = (await rowsOf(workspace)).filter((row) => !before.has(JSON.stringify(row)))
      expect(changed.map(({ type }) => type)).toEqual(['steps'])
      return JSON.stringify(changed).length
    }
    expect(await written(139)).toBe(await written(13))
  })

  it('reads back as it was played, over several pages, and is exported whole', async () => {
    const workspace = await table()
    for (let step = 0; step < 30; step++) await play(workspace, `Step ${step}`)
    const fight = workspace.get('fight', 'fight')
    expect(await storedData(workspace, 'fight')).toEqual(fight)
    const exported = await gatherCampaign(openWorkspace(workspace), campaignRecord())
    expect(exported.filter(({ type }) => type === 'steps')).toEqual([])
    expect(titles(exported.find(({ type }) => type === 'fight').data)).toEqual(titles(fight))
  })

  it('keeps more than 1,000 entries in its log', async () => {
    const workspace = await table()
    const fight = workspace.get('fight', 'fight')
    const reports = Array.from({ length: 1200 }, (_, index) => fightReport([], `Entry ${index}`))
    workspace.commit({ label: 'Long', put: [asRecord(logged({ fight, reports }))] })
    await workspace.flush()
    expect((await storedData(workspace, 'fight')).log).toHaveLength(fight.log.length + 1200)
  })

  it('is written whole when it ends, and its pages are emptied', async () => {
    const workspace = await table()
    await play(workspace, 'One')
    const ended = { ...workspace.get('fight', 'fight'), phase: 'review' }
    workspace.commit({ label: 'End', put: [asRecord(ended)] })
    await workspace.flush()
    const rows = await rowsOf(workspace)
    expect(rows.find(({ id }) => id === 'fight').data).toEqual(ended)
    expect(rows.filter(({ type }) => type === 'steps').map(({ data }) => data)).toEqual([null])
  })
})

describe('after a restart', () => {
  it('takes back each step with the sheets that it changed, but not one already undone', async () => {
    const first = await table()
    const start = first.get('fight', 'fight')
    await play(first, 'One', hurt(5))
    await play(first, 'Two', hurt(9))
    await play(first, 'Mistake', hurt(20))
    first.undo()
    await first.flush()

    const second = await restart(first)
    expect([titles(second.get('fight', 'fight'))[0], lost(second)]).toEqual(['Two', 9])
    second.undo()
    expect([titles(second.get('fight', 'fight'))[0], lost(second)]).toEqual(['One', 5])
    await second.flush()

    const third = await restart(second)
    third.undo()
    expect([third.get('fight', 'fight'), lost(third)]).toEqual([start, 0])
    expect(third.view.undoLabel).toBeNull()
  })

  it('stops short of a step whose character has been changed elsewhere since', async () => {
    const first = await table()
    await play(first, 'One', hurt(5))
    await play(first, 'Two')
    first.commit({ label: 'On the sheet', put: [hurt(2)] })
    await first.flush()

    const second = await restart(first)
    second.undo()
    expect([titles(second.get('fight', 'fight'))[0], lost(second), second.view.undoLabel]).toEqual([
      'One',
      2,
      null,
    ])
  })
})
