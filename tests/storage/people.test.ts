import { describe, expect, it } from 'vitest'
import { relationshipsInWords } from '@/core/campaign/relationships'
import { welcoming } from '@/core/campaign/sharing'
import { applyChanges, compareCharacters } from '@/core/character/changes'
import { BLANK_PERSONA } from '@/core/character/persona'
import { ofType } from '@/core/records/records'
import { copyFor, playersView } from '@/core/secrets/players-view'
import { secretsIn } from '@/core/secrets/secrets'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { exportRoster } from '@/formats/table/roster/export'
import { translatorFor } from '@/locales/translator'
import { planImport } from '@/storage/import-plan'
import { gatherCampaign, gatherCharacters } from '@/storage/transfer'
import { fightOf } from '@tests/support/fight'
import { sequentialIds, sheetOf } from '@tests/support/halo'
import { campaignRecord, characterRecord, game, portraitRecord } from '@tests/support/records'
import { planOf, targetOf } from '@tests/support/roster-table'
import { workspaceWith } from '@tests/support/workspace'

const { say } = translatorFor('en')
const persona = {
  occupation: 'Scientist',
  look: 'Tall',
  manner: 'Hums',
  motive: 'SECRET motive',
  secret: 'SECRET debt',
  attitude: 'hostile',
  status: 'captured',
}
const end = (id) => ({ kind: id === 'alpha' ? 'squad' : id === 'unsc' ? 'faction' : 'character', id })
const tie = (from, label, to, secret = false) => ({
  id: `${from}-${to}`,
  from: end(from),
  to: end(to),
  label,
  secret,
})
const campaign = campaignRecord('campaign', {
  squads: [{ id: 'alpha', name: 'Alpha', leaderId: null }],
  relationships: [
    tie('kate', 'sister of', 'james'),
    tie('james', 'SECRET spies on', 'kate', true),
    tie('kate', 'hunts', 'zuka'),
    tie('kate', 'trains', 'alpha'),
    tie('james', 'left', 'unsc'),
    tie('kate', 'SECRET mourns', 'deleted'),
  ],
})
const kate = characterRecord('kate', { name: 'Kate', persona })
const cast = [kate, characterRecord('james', { name: 'James' }), characterRecord('zuka', { name: 'Zuka' })]
const gm = () => workspaceWith(campaign, ...cast)
const whole = async () => gatherCampaign(await gm(), campaign, ['kate', 'james', 'zuka'])
const sent = async (records) =>
  (await readMatricule(writeMatricule({ content: 'characters', records }))).records
const plan = async (workspace, records) =>
  planImport(workspace, await sent(records), 'campaign', sequentialIds('new'))
const tiesIn = (records) => ofType(records, 'campaign')[0].data.relationships
const labelsIn = (records) => tiesIn(records).map(({ label }) => label)

describe('the players', () => {
  it('get no motive, secret, attitude, status or secret relationship, and the GM is told', async () => {
    const records = await whole()
    expect(secretsIn(records)).toMatchObject({ personas: 1, relationships: 1 })
    expect(JSON.stringify(playersView(records))).not.toMatch(/SECRET|hostile|captured/)
    expect(labelsIn(playersView(records))).toEqual(['sister of', 'hunts', 'trains', 'left'])
    expect(secretsIn(playersView(records))).toBeNull()
  })

  it('get no relationship of a hidden character', async () => {
    const fight = fightOf({
      marines: {},
      covenant: { lurker: { sheet: sheetOf(), characterId: 'zuka', hidden: true } },
    })
    expect(JSON.stringify(playersView(await whole(), [fight]))).not.toMatch(/zuka|hunts/i)
  })

  it('send a character back without costing it its secrets', async () => {
    const [home, own] = playersView([campaignRecord(), kate])
    expect((await plan(await gm(), [home, own])).unchanged).toHaveLength(1)
    const edited = { ...own, data: { ...own.data, persona: { ...own.data.persona, look: 'Scarred' } } }
    expect((await plan(await gm(), [home, edited])).returned[0].incoming.persona).toEqual({
      ...persona,
      look: 'Scarred',
    })
    expect(
      (await plan(await gm(), [home, characterRecord('kate', { name: 'Kate' })])).unchanged,
    ).toHaveLength(1)

    const workspace = await gm()
    workspace.commit({ label: '', remove: ['kate'] })
    await workspace.flush()
    expect((await plan(workspace, [home, edited])).added[0].data.persona).toEqual({
      ...persona,
      look: 'Scarred',
    })
  })
})

describe('relationships', () => {
  it('go with some characters only if both ends do', async () => {
    expect(labelsIn(await gatherCharacters(await gm(), ['james']))).toEqual(['left'])
    expect(labelsIn(await gatherCharacters(await gm(), ['kate', 'zuka']))).toEqual(['hunts'])
  })

  it('follow a character whose id is taken', async () => {
    const { put, added } = await plan(
      await workspaceWith(campaignRecord('other'), { ...portraitRecord(), id: 'zuka' }),
      await whole(),
    )
    const { id } = added.find(({ data }) => data.name === 'Zuka')
    expect(id).not.toBe('zuka')
    expect(tiesIn(put).find(({ label }) => label === 'hunts').to.id).toBe(id)
  })

  it('join a newcomer to someone who is here, and leave ours as they are', async () => {
    const ours = campaignRecord('campaign', { relationships: [tie('kate', 'twin of', 'james', true)] })
    const file = await gatherCharacters(await gm(), ['kate', 'james', 'zuka'])
    const { put } = await plan(await workspaceWith(ours, cast[0], cast[1]), playersView(file))
    expect(labelsIn(put)).toEqual(['twin of', 'hunts', 'left'])
  })

  it('move to another campaign with both their characters', () => {
    expect(welcoming(campaignRecord().data, campaign.data, ['kate', 'zuka']).relationships).toEqual([
      tie('kate', 'hunts', 'zuka'),
    ])
  })

  it('are put into words, but for those with someone who is gone', () => {
    const names = { kate: 'Kate', james: 'James' }
    expect(relationshipsInWords(campaign.data, 'kate', (id) => names[id]).map(say)).toEqual([
      'Kate — sister of → James',
      'James — SECRET spies on → Kate (secret)',
      'Kate — trains → Alpha',
    ])
  })
})

describe('a persona', () => {
  it('is compared field by field, even when it is new', () => {
    const before = characterRecord('kate').data
    const after = { ...before, persona: { ...BLANK_PERSONA, look: 'Tall', status: 'dead' } }
    const changes = compareCharacters(game, before, after)
    expect(
      changes.flatMap(({ lines }) => lines).map((it) => [...it.subject, it.before, it.after].map(say)),
    ).toEqual([
      ['Look', '—', 'Tall'],
      ['Status', 'Alive', 'Dead'],
    ])
    expect(applyChanges(before, changes)).toEqual(after)
  })

  it.each(['fr', 'en'])(
    'goes through a spreadsheet in %s, with its secrets only for the GM',
    async (language) => {
      async function back(forGm) {
        const { bytes } = await exportRoster(copyFor(forGm, [kate]), { ...(await targetOf()), language })
        return (await planOf(new TextDecoder().decode(bytes))).characters[0].record.data.persona
      }
      expect(await back(true)).toEqual(persona)
      expect(await back(false)).toEqual({
        ...BLANK_PERSONA,
        occupation: 'Scientist',
        look: 'Tall',
        manner: 'Hums',
      })
    },
  )
})
