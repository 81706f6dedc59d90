import { describe, expect, it } from 'vitest'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { ofType } from '@/core/records/records'
import { playersView } from '@/core/secrets/players-view'
import { secretsIn } from '@/core/secrets/secrets'
import { planImport } from '@/storage/import-plan'
import { ACCEPT_ALL, changesOf, settle } from '@/storage/returned'
import { gatherCampaign, gatherCharacters } from '@/storage/transfer'
import { sequentialIds } from '@tests/support/halo'
import { save } from '@tests/support/importing'
import { campaignRecord, characterRecord, portraitRecord } from '@tests/support/records'
import { workspaceWith } from '@tests/support/workspace'

const plan = (workspace, records, open = 'campaign', ids = 'new') =>
  planImport(workspace, records, open, sequentialIds(ids))
const bytesOf = (records) => writeMatricule({ content: 'characters', records })
const textOf = (records) => new TextDecoder().decode(bytesOf(records))
const sent = async (records) => (await readMatricule(bytesOf(records))).records

const mission = (id, cast, notes = '') => ({
  id,
  name: id,
  level: '',
  briefing: '',
  notes,
  cast,
  done: false,
})
const pack = { id: 'kit', type: 'pack', data: { game: 'halo', name: 'Kit', entries: [], tables: {} } }
const harvest = campaignRecord('campaign', {
  packIds: ['kit'],
  squads: [
    { id: 'alpha', name: 'Alpha', leaderId: 'kate' },
    { id: 'lance', name: 'Lance', leaderId: 'zuka' },
  ],
  missions: [mission('landing', ['james', 'zuka'], 'SECRET trap'), mission('ambush', ['zuka'])],
  missionId: 'landing',
})
const cast = [
  characterRecord('james', { squadId: 'alpha', portraitId: 'portrait', gmNotes: 'SECRET spy' }),
  characterRecord('kate', { name: 'Kate', squadId: 'alpha' }),
  characterRecord('zuka', { name: 'Zuka', squadId: 'lance', role: 'npc' }),
]
const gm = () => workspaceWith(harvest, pack, portraitRecord(), ...cast)
const wholeOf = (workspace) => gatherCampaign(workspace, harvest, ['james', 'kate', 'zuka'])

describe('an export', () => {
  it('of a character holds its rules, portrait and squad, and names nobody and nothing else', async () => {
    const records = await gatherCharacters(await gm(), ['james'])
    expect(records.map(({ id }) => id)).toEqual(['campaign', 'james', 'portrait'])
    expect(records[0].data.squads).toEqual([{ id: 'alpha', name: 'Alpha', leaderId: null }])
    expect(textOf(records)).not.toMatch(/kate|zuka|"lance"|"landing"|ambush/i)
  })

  it('of a squad holds only its own missions, and its own members in their casts', async () => {
    const records = await gatherCharacters(await gm(), ['james', 'kate'], { missions: true })
    expect(records[0].data.missions).toEqual([mission('landing', ['james'], 'SECRET trap')])
    expect(textOf(records)).not.toMatch(/zuka|"lance"|ambush/i)
  })

  it('can count its GM notes, and leave them all out', async () => {
    const records = await wholeOf(await gm())
    expect(secretsIn(records)).toMatchObject({ characterNotes: 1, missionNotes: 1, figures: 0 })
    expect(secretsIn(playersView(records))).toBeNull()
    expect(textOf(playersView(records))).not.toContain('SECRET')
  })
})

describe('an import', () => {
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
    expect(put).toEqual([characterRecord('james', { campaignId: 'new-1' }), { ...theirs, id: 'new-1' }])
  })

  it('keeps a squad’s leader and cast, even for a member whose id is taken', async () => {
    const workspace = await workspaceWith(campaignRecord('home'), portraitRecord('kate'))
    const records = await sent(await gatherCharacters(await gm(), ['james', 'kate'], { missions: true }))
    await save(workspace, await plan(workspace, records, 'home'))
    expect(workspace.get('campaign', 'home')).toMatchObject({
      squads: [{ id: 'alpha', leaderId: 'new-1' }],
      missions: [{ id: 'landing', cast: ['james'] }],
    })
    expect(workspace.get('character', 'new-1')).toMatchObject({ name: 'Kate', squadId: 'alpha' })
    expect(workspace.get('portrait', 'kate')).toBeDefined()
  })

  it('sets a whole campaign beside one with the same rules, as it was, in one undo step', async () => {
    const workspace = await workspaceWith(campaignRecord('home'))
    await save(workspace, await plan(workspace, await sent(await wholeOf(await gm())), 'home'))
    for (const record of [harvest, pack, portraitRecord(), ...cast])
      expect(workspace.view.records.get(record.id)).toEqual(record)
    workspace.undo()
    expect([...workspace.view.records.keys()]).toEqual(['home'])
  })

  it('adds nothing the second time, even after an undo gave the campaign another id', async () => {
    const workspace = await workspaceWith(campaignRecord('home'))
    const records = await sent(playersView(await wholeOf(await gm())))
    await save(workspace, await plan(workspace, records, 'home'))
    workspace.undo()
    await workspace.flush()
    await save(workspace, await plan(workspace, records, 'home'))
    expect(await plan(workspace, records, 'home', 'again')).toMatchObject({ put: [], returned: [], kept: [] })
  })

  it('completes a campaign that is here, and says where it kept ours', async () => {
    const [whole, ...others] = playersView(await wholeOf(await gm()))
    const [landing, ambush] = whole.data.missions
    const missions = [landing, { ...ambush, briefing: 'Theirs' }, mission('escape', ['kate'])]
    const { put, kept } = await plan(await gm(), [{ ...whole, data: { ...whole.data, missions } }, ...others])
    expect(put.map(({ data }) => data.missions)).toEqual([[...harvest.data.missions, missions[2]]])
    expect(kept).toEqual(['ambush'])
  })

  it('gives a character back its GM notes and tags when it returns from the bin', async () => {
    const workspace = await gm()
    const tagged = { ...cast[0], data: { ...cast[0].data, tags: ['traitor'] } }
    await save(workspace, { put: [tagged] })
    const records = playersView(await gatherCharacters(workspace, ['james']))
    await save(workspace, { remove: ['james'] })
    expect((await plan(workspace, records)).added).toEqual([tagged])
  })

  it('stops when it is cancelled', async () => {
    const watcher = { signal: AbortSignal.abort() }
    const planning = planImport(await gm(), [harvest, ...cast], 'campaign', sequentialIds('new'), watcher)
    await expect(planning).rejects.toMatchObject({ name: 'AbortError' })
  })
})

describe('a returned character', () => {
  const theirs = campaignRecord('theirs')
  theirs.data.ruleset.options.soakMelee = true
  const gmFields = { campaignId: 'theirs', role: 'npc', tags: ['mine'], archived: true, gmNotes: 'Forged' }
  const back = async (changes, picture = portraitRecord('moved')) =>
    plan(await gm(), [
      theirs,
      picture,
      characterRecord('james', { ...gmFields, portraitId: picture.id, ...changes }),
    ])
  const settled = (returned, decision) =>
    settle(returned, decision, sequentialIds('copy'), (name) => `${name} 2`)

  it('is unchanged if only the GM’s fields and its picture’s id differ', async () => {
    expect(await back({})).toMatchObject({ put: [], returned: [], unchanged: [cast[0]] })
  })

  it('is taken change by change, or kept beside ours, with our notes either way', async () => {
    const { put, returned } = await back({ player: 'Sam', story: 'Born on Reach' })
    const [james] = returned
    const [player, story] = changesOf(james)
    const after = (changes) => ({ ...cast[0], data: { ...cast[0].data, ...changes } })
    expect(put).toEqual([])
    expect(settled(james, { verdict: 'update', refused: [story.id] })).toEqual([after({ player: 'Sam' })])
    expect(settled(james, { verdict: 'update', refused: [story.id, player.id] })).toEqual([])
    expect(settled(james, { verdict: 'mine', refused: [] })).toEqual([])
    expect(settled(james, { verdict: 'both', refused: [] })).toEqual([
      { ...after({ name: 'James Okafor 2', player: 'Sam', story: 'Born on Reach' }), id: 'copy-1' },
    ])
  })

  it('brings its new picture only if that change is taken, and never over ours', async () => {
    const picture = portraitRecord()
    picture.data.mime = 'image/jpeg'
    const [james] = (await back({ player: 'Sam' }, picture)).returned
    const refused = changesOf(james).flatMap(({ id, lines }) => (lines[0].portraits ? id : []))
    expect(ofType(settled(james, ACCEPT_ALL), 'portrait')).toEqual([{ ...picture, id: 'new-1' }])
    expect(ofType(settled(james, { verdict: 'update', refused }), 'portrait')).toEqual([])
  })
})
