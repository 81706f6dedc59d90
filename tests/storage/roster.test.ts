import { describe, expect, it } from 'vitest'
import { sortKeyOf } from '@/core/i18n/text'
import { repairRoster } from '@/storage/roster'
import { cachedSummaries } from '@/storage/summaries'
import { campaignRecord, characterRecord, refusalOf } from '../support/records'
import { openWorkspace, workspaceWith } from '../support/workspace'

const cached = (workspace, campaignId = 'campaign') =>
  cachedSummaries(workspace.repository.database, campaignId)
const ids = (summaries) => summaries.map(({ id }) => id).sort()

async function repair(workspace, campaign = campaignRecord().data) {
  const repairs = []
  for await (const found of repairRoster(workspace.repository, 'campaign', campaign, await cached(workspace)))
    repairs.push(found)
  return repairs
}

describe('the roster’s cache', () => {
  it('follows edits, moves and deletions, and then needs no repair', async () => {
    const cast = ['james', 'kate', 'omar'].map((id) => characterRecord(id))
    const workspace = await workspaceWith(campaignRecord(), campaignRecord('other'), ...cast)
    workspace.commit({
      label: 'Reshuffle',
      put: [characterRecord('james', { tags: ['scout'] }), characterRecord('kate', { campaignId: 'other' })],
      remove: ['omar'],
    })
    await workspace.flush()
    expect(await cached(workspace)).toMatchObject([{ id: 'james', tags: ['scout'] }])
    expect(ids(await cached(workspace, 'other'))).toEqual(['kate'])
    expect(await repair(workspace)).toEqual([])
  })

  it('is rebuilt when it is damaged or the rules have changed', async () => {
    const workspace = await workspaceWith(campaignRecord(), characterRecord())
    await workspace.repository.database.summaries.toCollection().modify({ json: '{oops' })
    await repair(workspace)
    expect((await cached(workspace))[0].figures.hitPoints).toEqual([30, 30])
    const campaign = campaignRecord().data
    campaign.ruleset.tables['profile.hitPoints'] = { value: 55, source: 'user' }
    expect((await repair(workspace, campaign))[0].added[0].figures.hitPoints).toEqual([55, 55])
  })

  it('drops a summary whose record is gone', async () => {
    const workspace = await workspaceWith(campaignRecord(), characterRecord())
    await workspace.repository.database.records.delete('james')
    expect(await repair(workspace)).toEqual([{ added: [], removed: ['james'], unreadable: [], missing: 0 }])
    expect(await cached(workspace)).toEqual([])
  })

  it('reports a record from a newer release, lists the others, and never writes over it', async () => {
    const workspace = await workspaceWith(campaignRecord(), characterRecord(), characterRecord('kate'))
    await workspace.repository.database.records.update('james', { version: 99 })
    await workspace.repository.database.summaries.clear()
    const restarted = openWorkspace(workspace)
    const [{ added, unreadable }] = await repair(restarted)
    expect([ids(added), unreadable]).toEqual([['kate'], ['james']])
    await restarted.load(unreadable)
    const overwrite = () => restarted.commit({ label: 'Edit', put: [characterRecord()] })
    expect(await refusalOf(overwrite)).toContain('newer Matricule')
  })
})

it('sorts names blind to case and accents, and numbers by value', () => {
  const names = ['Unggoy 10', 'zoé', 'Émile', 'unggoy 2', 'Eric']
  const sorted = names.toSorted((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1))
  expect(sorted).toEqual(['Émile', 'Eric', 'unggoy 2', 'Unggoy 10', 'zoé'])
})
