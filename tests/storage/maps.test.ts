import { describe, expect, it } from 'vitest'
import { gmCopy } from '@/core/secrets/players-view'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { listBin, planBinRestore } from '@/storage/bin'
import { planCampaignRemoval } from '@/storage/campaigns'
import { planImport } from '@/storage/import-plan'
import { documentsOf } from '@/storage/search/documents'
import { gatherCampaign, gatherFight, gatherMap } from '@/storage/transfer'
import { mappedFight } from '@tests/support/mapped-fight'
import { campaignRecord, characterRecord } from '@tests/support/records'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

let count = 0
const newId = () => `new-${++count}`
const [campaign, fight, map] = mappedFight()
const typesOf = (records) => records.map(({ type }) => type).sort()
const throughFile = async (records) =>
  (await readMatricule(writeMatricule({ content: 'characters', records: gmCopy(records) }))).records

/** A window that has read nothing but the campaign. */
async function home() {
  const workspace = openWorkspace(await workspaceWith(...mappedFight()))
  await workspace.load(['campaign'])
  return workspace
}

const elsewhere = (...taken) =>
  workspaceWith(campaignRecord('other'), ...taken.map((id) => characterRecord(id, { campaignId: 'other' })))

async function imported(workspace, records) {
  const plan = await planImport(workspace, await throughFile(records), 'other', newId)
  workspace.commit({ label: 'Import', put: plan.put })
  await workspace.flush()
  return plan
}

describe('a map', () => {
  it('leaves with its picture, in a fight, in a campaign or alone', async () => {
    const all = ['campaign', 'fight', 'map', 'picture']
    expect(typesOf(await gatherFight(await home(), fight))).toEqual(all)
    expect(typesOf(await gatherCampaign(await home(), campaign, []))).toEqual(all)
    expect(typesOf(await gatherMap(await home(), map))).toEqual(['campaign', 'map', 'picture'])
  })

  it('stays its fight’s where its ids are taken, and is not added twice', async () => {
    const records = await gatherFight(await home(), fight)
    const there = await elsewhere('map', 'zqxpictureid')
    await imported(there, records)
    const arrived = there.get('map', there.all('fight')[0].data.map.id)
    expect(arrived.features).toEqual(map.data.features)
    expect(there.get('picture', arrived.pictureId).campaignId).toBe(arrived.campaignId)
    expect((await imported(there, records)).put).toEqual([])
  })

  it('joins the open campaign by itself, and goes beside one that has changed', async () => {
    const records = await gatherMap(await home(), map)
    const there = await elsewhere()
    expect(typesOf((await imported(there, records)).put)).toEqual(['map', 'picture'])
    expect(there.get('map', 'map').campaignId).toBe('other')
    const wider = records.map((it) => (it.type === 'map' ? { ...it, data: { ...it.data, width: 120 } } : it))
    expect(typesOf((await imported(there, wider)).put)).toEqual(['map'])
    expect(there.all('map').map(({ data }) => [data.width, data.pictureId])).toEqual([
      [100, 'zqxpictureid'],
      [120, 'zqxpictureid'],
    ])
  })

  it('is never replaced by its campaign’s file, which names it', async () => {
    const workspace = await home()
    const records = await gatherCampaign(workspace, campaign, [])
    workspace.commit({ label: 'Edit', put: [{ ...map, data: { ...map.data, features: [] } }] })
    expect(await imported(workspace, records)).toMatchObject({ put: [], kept: ['zqxmap'] })
  })

  it('comes without a picture that its file lacks', async () => {
    const there = await elsewhere()
    await imported(there, [campaign, map])
    expect(there.get('map', 'map').pictureId).toBeNull()
  })

  it('goes to the bin, and comes back with its picture when its fight does', async () => {
    const workspace = await workspaceWith(...mappedFight())
    workspace.commit({ label: 'Delete', remove: ['fight', 'map', 'zqxpictureid'] })
    await workspace.flush()
    expect(typesOf(await listBin(workspace.repository))).toEqual(['fight', 'map', 'picture'])
    const restored = async (id) => typesOf(await planBinRestore(workspace, id, 'campaign', newId))
    expect(await restored('map')).toEqual(['map', 'picture'])
    expect(await restored('fight')).toEqual(['fight', 'map', 'picture'])
  })

  it('goes with its campaign, and is found by its name', async () => {
    const workspace = await workspaceWith(...mappedFight(), campaignRecord('other'))
    expect(await planCampaignRemoval(workspace, 'campaign')).toContain('map')
    const [row] = await workspace.repository.rows(['map'])
    expect(documentsOf(row)[0].place).toEqual({
      kind: 'map',
      id: 'map',
      campaignId: 'campaign',
      name: 'zqxmap',
    })
  })
})
