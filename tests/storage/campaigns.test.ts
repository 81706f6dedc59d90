import { expect, it } from 'vitest'
import { planBinRestore } from '@/storage/bin'
import { planCampaignRemoval } from '@/storage/campaigns'
import { campaignRecord, characterRecord, refusalOf } from '@tests/support/records'
import { openWorkspace, storedData, workspaceWith } from '@tests/support/workspace'

const log = { id: 'log-campaign', type: 'log', data: { entries: [] } }

/** As after a restart: only the campaigns are loaded. */
async function restarted() {
  const stranger = characterRecord('stranger', { campaignId: 'other' })
  const workspace = openWorkspace(
    await workspaceWith(campaignRecord(), campaignRecord('other'), characterRecord(), stranger, log),
  )
  await workspace.loadAll('campaign')
  return workspace
}

async function storedAmong(workspace) {
  await workspace.flush()
  const ids = ['campaign', 'james', 'log-campaign', 'other', 'stranger']
  const found = await Promise.all(ids.map((id) => storedData(workspace, id)))
  return ids.filter((_, index) => found[index])
}

it('deletes a campaign with its members and log, and one undo or the bin brings all back', async () => {
  const workspace = await restarted()
  workspace.commit({ label: 'Delete', remove: await planCampaignRemoval(workspace, 'campaign') })
  expect(await storedAmong(workspace)).toEqual(['other', 'stranger'])
  const binned = await planBinRestore(workspace, 'campaign', 'other')
  expect(binned.map(({ id }) => id)).toEqual(['campaign', 'log-campaign', 'james'])
  workspace.undo()
  expect(await storedAmong(workspace)).toHaveLength(5)
})

it('follows moves that have not been written yet', async () => {
  const workspace = await restarted()
  await workspace.load(['james'])
  workspace.repository.write = () => Promise.reject(new Error('The disk is away'))
  workspace.commit({
    label: 'Move',
    put: [characterRecord('james', { campaignId: 'other' }), characterRecord('new')],
  })
  expect(await planCampaignRemoval(workspace, 'campaign')).toEqual(['campaign', 'log-campaign', 'new'])
})

it('refuses to delete the last campaign', async () => {
  const workspace = await workspaceWith(campaignRecord())
  expect(await refusalOf(() => planCampaignRemoval(workspace, 'campaign'))).toMatch(/last campaign/)
})
