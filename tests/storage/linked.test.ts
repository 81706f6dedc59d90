import { describe, expect, it } from 'vitest'
import { playersView } from '@/core/secrets/players-view'
import { listBin, planBinRestore } from '@/storage/bin'
import { planImport } from '@/storage/import-plan'
import { withOwnPictures } from '@/storage/linked'
import { readTimeline } from '@/storage/timelines'
import { gatherCampaign, gatherCharacters } from '@/storage/transfer'
import { pageRecord, preparedCampaign } from '@tests/support/notes'
import { campaignRecord, characterRecord } from '@tests/support/records'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

let count = 0
const newId = () => `new-${++count}`
const prepared = () => workspaceWith(...preparedCampaign())
const exported = (workspace) => gatherCampaign(workspace, workspace.view.records.get('campaign'), ['james'])

async function imported(workspace, records) {
  const plan = await planImport(workspace, records, 'other', newId)
  workspace.commit({ label: 'Import', put: plan.put })
  await workspace.flush()
  return plan
}

describe('pages and pictures', () => {
  it('leave with their campaign, each link under its target’s present name', async () => {
    const records = await exported(await prepared())
    expect(records.map(({ id }) => id).sort()).toEqual(
      preparedCampaign()
        .map(({ id }) => id)
        .sort(),
    )
    expect(records.find(({ id }) => id === 'orders').data.text).toContain('[[character:james|James Okafor]]')
  })

  it('keep their links where their ids are taken, and are not added twice', async () => {
    const records = await exported(await prepared())
    const squatters = ['orders', 'map'].map((id) => characterRecord(id, { campaignId: 'other' }))
    const there = await workspaceWith(campaignRecord('other'), ...squatters)
    await imported(there, records)
    const orders = there.all('page').find(({ data }) => data.name === 'orders')
    const map = there.all('picture').find(({ data }) => data.name === 'classified name')
    expect(there.get('campaign', 'campaign').missions[0].briefing).toContain(`[[page:${orders.id}|`)
    expect(there.get('character', 'james').story).toContain(`[[picture:${map.id}|`)
    expect((await imported(there, records)).put.filter(({ type }) => type === 'page')).toEqual([])
  })

  it('never replace a page that differs, which is named', async () => {
    const workspace = await prepared()
    const records = (await exported(workspace)).map((it) =>
      it.id === 'orders' ? pageRecord('orders', 'Retreat') : it,
    )
    expect(await imported(workspace, records)).toMatchObject({
      put: [],
      kept: expect.arrayContaining(['orders']),
    })
    expect(workspace.get('page', 'orders').handout).toBe(true)
  })

  it('are not lost by a character that comes back from its player with its links as words', async () => {
    const workspace = await prepared()
    const sent = playersView(await gatherCharacters(workspace, ['james']))
    expect(sent.map(({ id }) => id)).toContain('map')
    expect(await imported(openWorkspace(workspace), sent)).toMatchObject({ put: [], returned: [] })
  })

  it('go to the bin and come back, a page with its history and its pictures', async () => {
    const workspace = await prepared()
    workspace.commit({ label: 'Edit', put: [pageRecord('orders', '[[picture:map|Map]]')] })
    await workspace.flush()
    workspace.commit({ label: 'Delete', remove: ['orders', 'map'] })
    await workspace.flush()
    expect((await listBin(workspace.repository)).map(({ type }) => type).sort()).toEqual(['page', 'picture'])
    expect((await planBinRestore(workspace, 'orders', 'campaign', newId)).map(({ id }) => id)).toEqual([
      'orders',
      'map',
    ])
    expect(
      (await readTimeline(workspace.repository, 'page', 'orders')).map(({ data }) => data.handout),
    ).toEqual([false, true])
  })

  it('are copied for a character that moves to another campaign', async () => {
    const workspace = await prepared()
    const moved = characterRecord('james', { campaignId: 'other', story: '[[picture:map|Map]]' })
    const [character, picture] = await withOwnPictures(workspace, [moved], () => 'copy')
    expect([character.data.story, picture.data.campaignId]).toEqual(['[[picture:copy|Map]]', 'other'])
  })
})
