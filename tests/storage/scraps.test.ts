import { describe, expect, it } from 'vitest'
import { changeMission, removeMission } from '@/core/campaign/organisation'
import { blankDraft } from '@/games/halo/rules/creation/draft'
import { planBinRestore } from '@/storage/bin'
import { deleteForGood, emptyBin } from '@/storage/erase'
import { planCampaignRemoval } from '@/storage/campaigns'
import { card, deckOf } from '@tests/support/echo'
import {
  binOf,
  edit,
  missionNamed,
  restart,
  restoreEverything,
  restoreNamed,
  rewrite,
} from '@tests/support/editing'
import { rowOf } from '@tests/support/files'
import { weapon } from '@tests/support/halo'
import { rowsOf } from '@tests/support/importing'
import { campaignRecord, characterRecord, refusalOf } from '@tests/support/records'
import { storedData, workspaceWith } from '@tests/support/workspace'

const listed = async (workspace) => (await binOf(workspace)).map(({ type, name }) => `${type} ${name}`).sort()
const removeCampaign = async (workspace) =>
  edit(workspace, { remove: await planCampaignRemoval(workspace, 'campaign') })

describe('a deleted mission', () => {
  const missions = ['landing', 'bridge', 'exit'].map((id) => missionNamed(id))
  const missionsIn = async (workspace, id = 'campaign') => (await storedData(workspace, id)).missions

  async function withoutBridge() {
    const workspace = await workspaceWith(campaignRecord('campaign', { missions }), campaignRecord('other'))
    await rewrite(workspace, 'campaign', (it) => removeMission(it, 'bridge'))
    return workspace
  }

  it('waits in the bin across a restart, and comes back whole, in its place, once', async () => {
    const workspace = await restart(await withoutBridge())
    const [item] = await binOf(workspace)
    expect(item).toMatchObject({ type: 'mission', name: 'bridge', ownerId: 'campaign' })
    await restoreNamed(workspace, 'bridge', 'other')
    expect([await missionsIn(workspace), await listed(workspace)]).toEqual([missions, []])
    expect(await refusalOf(() => planBinRestore(workspace, item.id, 'other'))).toMatch(/no longer in the bin/)
  })

  it('is in its campaign or in the bin, never both, through undo and redo', async () => {
    const workspace = await withoutBridge()
    await restoreNamed(workspace, 'bridge')
    for (const [step, isBinned] of [
      ['undo', true],
      ['undo', false],
      ['redo', true],
      ['redo', false],
    ]) {
      workspace[step]()
      expect(await listed(workspace)).toEqual(isBinned ? ['mission bridge'] : [])
      expect(await missionsIn(workspace)).toHaveLength(isBinned ? 2 : 3)
    }
  })

  it('joins the open campaign if its own is gone', async () => {
    const workspace = await withoutBridge()
    await removeCampaign(workspace)
    await restoreNamed(workspace, 'bridge', 'other')
    expect(await missionsIn(workspace, 'other')).toEqual([missions[1]])
  })

  it('stays in the bin when its campaign comes back, and can then follow it', async () => {
    const workspace = await withoutBridge()
    await removeCampaign(workspace)
    await restoreNamed(workspace, 'Harvest', 'other')
    expect(await listed(workspace)).toEqual(['mission bridge'])
    await restoreNamed(workspace, 'bridge', 'other')
    expect(await missionsIn(workspace)).toEqual(missions)
  })

  it('never replaces the version that an import has brought back', async () => {
    const workspace = await withoutBridge()
    await rewrite(workspace, 'campaign', () => ({ missions: [missionNamed('bridge', { notes: 'Other' })] }))
    await restoreNamed(workspace, 'bridge')
    expect((await missionsIn(workspace)).map(({ notes }) => notes)).toEqual(['Other', 'Notes of bridge'])
  })

  it.each([deleteForGood, emptyBin])('leaves no word behind once erased (%#)', async (erase) => {
    const workspace = await withoutBridge()
    await restoreNamed(workspace, 'bridge')
    await rewrite(workspace, 'campaign', (it) => removeMission(it, 'bridge'))
    await erase(workspace, [(await binOf(workspace))[0].id])
    expect(JSON.stringify(await rowsOf(workspace))).not.toContain('of bridge')
    expect([await listed(workspace), workspace.undo()]).toEqual([[], undefined])
  })

  it('is joined in the bin by those that Restore everything takes away', async () => {
    const workspace = await withoutBridge()
    const older = [campaignRecord('campaign', { missions: missions.slice(0, 1) }), campaignRecord('other')]
    await restoreEverything(
      workspace,
      older.map((it) => rowOf(it)),
    )
    expect(await listed(workspace)).toEqual(['mission bridge', 'mission exit'])
  })

  it('is the only kind of mission that goes there', async () => {
    const workspace = await workspaceWith(campaignRecord('campaign', { missions }), campaignRecord('other'))
    await rewrite(workspace, 'campaign', (it) => changeMission(it, 'bridge', { notes: '', done: true }))
    await removeCampaign(workspace)
    expect(await listed(workspace)).toEqual(['campaign Harvest'])
  })
})

describe('what is deleted from a pack', () => {
  const entries = ['Needler', 'Spiker'].map((name) => weapon('pistol', { id: name.toLowerCase(), name }))
  const deck = { ...deckOf(card('Ec')), name: 'Flood' }
  const pack = {
    id: 'pack',
    type: 'pack',
    data: { game: 'halo', name: 'Mine', entries, tables: {}, decks: [deck] },
  }

  it.each([
    ['entry Spiker', { entries: entries.slice(0, 1) }],
    ['deck Flood', { decks: undefined }],
    ['entries Mine', { entries: [], decks: [] }],
  ])('goes to the bin as %s, and back into the pack', async (line, change) => {
    let workspace = await workspaceWith(campaignRecord(), pack)
    await rewrite(workspace, 'pack', () => change)
    workspace = await restart(workspace)
    expect(await listed(workspace)).toEqual([line])
    await restoreNamed(workspace, line.split(' ')[1])
    expect([await storedData(workspace, 'pack'), await listed(workspace)]).toEqual([pack.data, []])
  })

  it('makes a pack of its own if that one is gone', async () => {
    const workspace = await workspaceWith(campaignRecord(), pack)
    await rewrite(workspace, 'pack', () => ({ entries: entries.slice(1) }))
    await edit(workspace, { remove: ['pack'] })
    await restoreNamed(workspace, 'Needler')
    expect(workspace.all('pack').map(({ data }) => data.entries)).toEqual([[entries[0]]])
    expect(await listed(workspace)).toEqual(['pack Mine'])
  })
})

describe('an unfinished character', () => {
  const draftOf = (name, story = '') => ({
    ...characterRecord('draft-campaign', { name, story, sheet: blankDraft() }),
    type: 'draft',
  })
  const ines = draftOf('Inès', 'Born on Harvest')
  const started = (draft = ines) => workspaceWith(campaignRecord(), campaignRecord('other'), draft)

  it('goes to the bin when discarded, and changes places with the one in progress', async () => {
    const workspace = await started()
    await edit(workspace, { remove: [ines.id] })
    await edit(workspace, { put: [draftOf('Noor')] })
    await restoreNamed(workspace, 'Inès')
    expect([await storedData(workspace, ines.id), await listed(workspace)]).toEqual([
      ines.data,
      ['draft Noor'],
    ])
  })

  it.each([
    ['finished', ines, [characterRecord('ines', { name: 'Inès', story: 'Born on Harvest' })]],
    ['discarded with nothing written', draftOf(''), []],
  ])('leaves nothing there when %s', async (_, draft, put) => {
    const workspace = await started(draft)
    await edit(workspace, { put, remove: [draft.id] })
    expect(await listed(workspace)).toEqual([])
  })

  it('comes back with its campaign', async () => {
    const workspace = await started()
    await removeCampaign(workspace)
    await restoreNamed(workspace, 'Harvest', 'other')
    expect([await storedData(workspace, ines.id), await listed(workspace)]).toEqual([ines.data, []])
  })
})
