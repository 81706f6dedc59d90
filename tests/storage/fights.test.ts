import { describe, expect, it } from 'vitest'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { ofType } from '@/core/records/records'
import { playersView } from '@/core/secrets/players-view'
import { secretsIn } from '@/core/secrets/secrets'
import { planBinRestore } from '@/storage/bin'
import { planCampaignRemoval } from '@/storage/campaigns'
import { loadFightsUnderWay } from '@/storage/fights'
import { planImport } from '@/storage/import-plan'
import { gatherCampaign, gatherFight } from '@/storage/transfer'
import { shellWith } from '@tests/support/cli'
import { fightOf } from '@tests/support/fight'
import { sequentialIds, sheetOf } from '@tests/support/halo'
import { save } from '@tests/support/importing'
import { campaignRecord, characterRecord, portraitRecord, refusalOf } from '@tests/support/records'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

const sheet = sheetOf()
const mission = (id) => ({
  id,
  name: id,
  level: 'heroic',
  briefing: '',
  notes: 'SECRET',
  cast: [],
  done: false,
})
const harvest = campaignRecord('campaign', {
  missions: [mission('landing'), mission('bridge')],
  missionId: 'landing',
})
const james = characterRecord()
const ambush = {
  id: 'ambush',
  type: 'fight',
  data: fightOf(
    {
      marines: {
        james: { sheet, characterId: 'james' },
        gone: { sheet, characterId: 'deleted', portraitId: 'lost' },
      },
      covenant: { copy: { sheet, portraitId: 'portrait' } },
    },
    { name: 'Ambush', missionId: 'bridge' },
  ),
}
const table = () => workspaceWith(harvest, james, characterRecord('kate'), portraitRecord(), ambush)
const bytesOf = (records) => writeMatricule({ content: 'characters', records })
const exported = async () => bytesOf(playersView(await gatherFight(await table(), ambush)))

async function imported(workspace, bytes, ids = 'new') {
  const plan = await planImport(workspace, (await readMatricule(bytes)).records, 'home', sequentialIds(ids))
  await save(workspace, plan)
  return plan
}

describe('an exported fight', () => {
  it('holds its characters as they are now, its mission and its pictures, and nothing else', async () => {
    const { records } = await readMatricule(await exported())
    expect(records.map(({ id }) => id)).toEqual(['campaign', 'ambush', 'james', 'portrait'])
    expect(records[0].data.missions).toMatchObject([{ id: 'bridge', level: 'heroic', notes: '' }])
    expect(records[1].data.fighters).toMatchObject([
      { name: 'James Okafor', characterId: 'james', sheet: james.data.sheet },
      { characterId: null, portraitId: null },
      { portraitId: 'portrait' },
    ])
  })

  it('is checked and converted on the command line', async () => {
    const { run } = shellWith({ 'a.matricule': await exported() })
    await run('convert', 'a.matricule', '-o', 'b.matricule')
    expect((await run('check', 'b.matricule')).out).toBe(
      'b.matricule: valid, 1 character\n  Fight “Ambush” (Being prepared): marines (2), covenant (1)\n',
    )
  })

  it.each([
    ['without its campaign', [ambush], /campaignId.*not in the file/],
    [
      'with a figure on no side',
      [harvest, { ...ambush, data: { ...ambush.data, sides: ambush.data.sides.slice(0, 1) } }],
      /sideId.*names no side of this fight/,
    ],
  ])('is refused %s', async (_, records, problem) => {
    expect(await refusalOf(() => readMatricule(bytesOf(records)))).toMatch(problem)
  })
})

describe('an imported fight', () => {
  it('joins the open campaign with its mission, and follows ids that were taken', async () => {
    const taken = ['james', 'ambush'].map((id) => portraitRecord(id))
    const workspace = await workspaceWith(campaignRecord('home'), ...taken)
    const { fights, added } = await imported(workspace, await exported())
    expect([added[0].id, fights[0].id]).toEqual(['new-1', 'new-2'])
    expect(workspace.get('fight', 'new-2')).toMatchObject({
      campaignId: 'home',
      missionId: 'bridge',
      fighters: [{ characterId: 'new-1' }, {}, { portraitId: 'portrait' }],
    })
    expect(workspace.get('campaign', 'home').missions).toMatchObject([{ id: 'bridge', level: 'heroic' }])
  })

  it('adds nothing the second time', async () => {
    const workspace = await workspaceWith(campaignRecord('home'))
    await imported(workspace, await exported())
    expect(await imported(workspace, await exported(), 'again')).toMatchObject({
      put: [],
      fights: [{ id: 'ambush' }],
    })
  })

  it('goes beside the fight that has since been played, where its characters are', async () => {
    const workspace = await table()
    const played = { ...ambush, data: { ...ambush.data, phase: 'running', round: 2 } }
    await save(workspace, { put: [played, campaignRecord('home')] })
    await imported(workspace, await exported())
    expect(
      workspace.all('fight').map(({ data }) => [data.campaignId, data.phase, data.fighters[0].characterId]),
    ).toEqual([
      ['campaign', 'running', 'james'],
      ['campaign', 'prepared', 'james'],
    ])
  })

  it('needs no character', async () => {
    const copies = { ...ambush, data: fightOf({ a: { one: sheet }, b: { two: sheet } }) }
    const workspace = await workspaceWith(campaignRecord('home'))
    await imported(workspace, bytesOf([harvest, copies]))
    expect(workspace.get('fight', 'ambush')).toEqual({ ...copies.data, campaignId: 'home', level: 'heroic' })
  })
})

it('keeps its hidden figures and secret rolls out of a campaign sent without GM notes', async () => {
  const prepared = fightOf({
    marines: { james: { sheet, characterId: 'james' }, revealed: sheet },
    flood: { lurker: { sheet, name: 'SECRET lurker', hidden: true } },
  })
  const entry = (title, fighterIds, secret) => ({
    title,
    fighterIds,
    secret,
    roll: null,
    events: [],
    step: 0,
    round: 1,
  })
  const gone = { ...prepared.fighters[2], id: 'gone', name: 'SECRET, and removed' }
  const data = {
    ...prepared,
    phase: 'running',
    opening: [...prepared.fighters.map((it) => ({ ...it, hidden: !it.characterId })), gone],
    log: [
      entry('SECRET', ['james'], true),
      entry('SECRET', ['james', 'lurker'], false),
      entry('Seen', ['james'], false),
    ],
  }
  const workspace = await workspaceWith(harvest, james, portraitRecord(), { ...ambush, data })
  const gathered = await gatherCampaign(workspace, harvest, ['james'])
  expect(secretsIn(gathered)).toMatchObject({ figures: 2, secretEntries: 1 })
  const { records } = await readMatricule(bytesOf(playersView(gathered)))
  expect(JSON.stringify(records)).not.toContain('SECRET')
  expect(secretsIn(records)).toBeNull()
  expect(ofType(records, 'fight')[0].data).toMatchObject({
    sides: [{ id: 'marines' }],
    fighters: [{ id: 'james' }, { id: 'revealed' }],
    opening: [{ id: 'james' }, { id: 'revealed' }],
    log: [{ title: 'Seen' }],
  })
})

it('travels with its whole campaign, even if it was never opened', async () => {
  const restarted = openWorkspace(await table())
  const bytes = bytesOf(await gatherCampaign(restarted, harvest, ['james', 'kate']))
  const elsewhere = await workspaceWith(campaignRecord('home'))
  await imported(elsewhere, bytes)
  expect(elsewhere.get('fight', 'ambush')).toMatchObject({ campaignId: 'campaign', missionId: 'bridge' })
  expect(elsewhere.get('portrait', 'portrait')).toBeDefined()
})

it('goes to the bin with its campaign, and comes back with it', async () => {
  const workspace = await table()
  await save(workspace, { put: [campaignRecord('home')] })
  await save(workspace, { remove: await planCampaignRemoval(workspace, 'campaign') })
  expect(workspace.all('fight')).toEqual([])
  expect(ofType(await planBinRestore(workspace, 'campaign', 'home'), 'fight')).toEqual([ambush])
})

it('is read for a sheet’s sake only while it is under way', async () => {
  const phases = ['prepared', 'running', 'review', 'closed']
  const restarted = openWorkspace(
    await workspaceWith(
      harvest,
      ...phases.map((phase) => ({ ...ambush, id: phase, data: { ...ambush.data, phase } })),
    ),
  )
  await loadFightsUnderWay(restarted, 'campaign')
  expect(restarted.all('fight').map(({ id }) => id)).toEqual(['review', 'running'])
})

it('a fight without a mission goes with its level, and without the current mission', async () => {
  const workspace = await workspaceWith({ ...harvest, data: { ...harvest.data, missionId: 'bridge' } }, james)
  const records = await gatherFight(workspace, { ...ambush, data: { ...ambush.data, missionId: null } })
  expect(records[0].data).toMatchObject({ missions: [], missionId: null })
  expect(ofType(records, 'fight')[0].data.level).toBe('heroic')
})
