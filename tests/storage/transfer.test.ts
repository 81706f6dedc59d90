import { expect, it } from 'vitest'
import { gatherCharacters, planImport } from '@/storage/transfer'
import { sequentialIds } from '@tests/support/halo'
import { campaignRecord, characterRecord, portraitRecord } from '@tests/support/records'
import { workspaceWith } from '@tests/support/workspace'

const plan = (workspace, records, open = 'campaign') =>
  planImport(workspace, records, open, sequentialIds('new'))

it('gathers a character with its campaign and portrait, and nobody else', async () => {
  const james = characterRecord('james', { portraitId: 'portrait' })
  const workspace = await workspaceWith(campaignRecord(), james, characterRecord('kate'), portraitRecord())
  expect(await gatherCharacters(workspace, ['james'])).toEqual([campaignRecord(), james, portraitRecord()])
})

it('brings a character into the open campaign when the rules are the same', async () => {
  const workspace = await workspaceWith(campaignRecord('home'))
  const { put } = await plan(workspace, [campaignRecord(), characterRecord()], 'home')
  expect(put).toEqual([characterRecord('james', { campaignId: 'home' })])
})

it('gives a character under other rules a campaign of its own', async () => {
  const workspace = await workspaceWith(campaignRecord())
  const theirs = campaignRecord()
  theirs.data.ruleset.options.soakMelee = true
  const { put } = await plan(workspace, [theirs, characterRecord()])
  expect(put).toEqual([{ ...theirs, id: 'new-1' }, characterRecord('james', { campaignId: 'new-1' })])
})

it('adds nothing for a character that is already there', async () => {
  const records = [campaignRecord(), characterRecord()]
  expect(await plan(await workspaceWith(...records), records)).toMatchObject({ put: [], unchanged: 1 })
})

it('never replaces a record, whatever its type', async () => {
  const workspace = await workspaceWith(campaignRecord(), characterRecord())
  const incoming = [
    campaignRecord('theirs'),
    ...['james', 'campaign'].map((id) => characterRecord(id, { name: 'Other', campaignId: 'theirs' })),
  ]
  const { put, copies } = await plan(workspace, incoming)
  expect([put.map(({ id }) => id), copies]).toEqual([['new-1', 'new-2'], 1])
})
