import { describe, expect, it } from 'vitest'
import { gmCopy, playersView } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'
import { secretsIn } from '@/core/secrets/secrets'
import { useAudience } from '@/ui/features/export/audience'
import { fightOf } from '@tests/support/fight'
import { sheetOf } from '@tests/support/halo'
import { campaignRecord, characterRecord, portraitRecord } from '@tests/support/records'

const grunts = [1, 2, 3, 4].map((n) => characterRecord(`g${n}`, { name: `Unggoy minor ${n}`, role: 'npc' }))
const figure = (characterId, more) => ({ sheet: sheetOf(), characterId, ...more })
const hiding = (id, details = {}, more = {}) =>
  fightOf({ marines: {}, covenant: { lurker: figure(id, { hidden: true, ...more }) } }, details)
const fightRecord = (data) => ({ id: 'ambush', type: 'fight', data })
const namesIn = (records) => ofType(records, 'character').map(({ data }) => data.name)
const idsIn = (records) => ofType(records, 'character').map(({ id }) => id)

it('changes nothing where there is no secret', () => {
  const james = characterRecord('james', { portraitId: 'portrait' })
  const { name, portraitId, sheet } = james.data
  const plain = fightOf({ marines: { james: figure('james', { name, portraitId, sheet }) } }, { steps: 7 })
  const records = [campaignRecord(), james, portraitRecord(), fightRecord(plain)]
  expect(playersView(records)).toEqual(records)
  expect(secretsIn(records)).toBeNull()
})

it('lets no other type of record out, even for the GM', () => {
  const records = ['log', 'history', 'draft', 'solo', 'aside', 'later'].map((type) => ({
    id: type,
    type,
    data: {},
  }))
  expect([playersView(records), gmCopy(records)]).toEqual([[], []])
})

it('closes the gap that a hidden NPC of the roster leaves, in the fight and on the characters', () => {
  const covenant = Object.fromEntries(
    grunts.map(({ id }) => [`f-${id}`, figure(id, { hidden: id === 'g2' })]),
  )
  const fight = fightOf({ marines: {}, covenant })
  const closed = ['Unggoy minor 1', 'Unggoy minor 2', 'Unggoy minor 3']
  const view = playersView([campaignRecord(), ...grunts, fightRecord(fight)])
  expect(namesIn(view)).toEqual(closed)
  expect(ofType(view, 'fight')[0].data.fighters.map(({ name }) => name)).toEqual(closed)
  expect(namesIn(playersView(grunts, [fight]))).toEqual(closed)
})

it('counts the steps as if the secret ones had not been played', () => {
  const entry = (step, secret) => ({
    step,
    round: 1,
    title: '',
    roll: null,
    events: [],
    fighterIds: [],
    secret,
  })
  const fight = hiding(null, {
    steps: 5,
    log: [entry(4, false), entry(2, true), entry(1, true), entry(1, false)],
  })
  const [{ data }] = ofType(playersView([campaignRecord(), fightRecord(fight)]), 'fight')
  expect([data.steps, data.log.map(({ step }) => step)]).toEqual([4, [3, 1]])
})

it('leaves a mission that only a hidden character brought along, unless the whole campaign goes', () => {
  const mission = { id: 'm', name: 'Betrayal', level: '', briefing: '', notes: '', cast: ['g2'], done: false }
  const organised = (whole) =>
    playersView(
      [campaignRecord('campaign', { missions: [mission], missionId: 'm', whole }), ...grunts],
      [hiding('g2')],
    )[0].data
  expect(organised(undefined)).toMatchObject({ missions: [], missionId: null })
  expect(organised(true)).toMatchObject({ missions: [{ id: 'm', cast: [] }], missionId: 'm' })
})

describe('a closed fight', () => {
  const closed = hiding('g2', { phase: 'closed' })
  const showing = fightOf({ marines: {}, covenant: { seen: figure('g2') } })

  it('hides an NPC that it never revealed, until another has it in sight', () => {
    expect(idsIn(playersView(grunts, [closed]))).not.toContain('g2')
    expect(idsIn(playersView(grunts, [closed, showing]))).toContain('g2')
    expect(idsIn(playersView(grunts, [hiding('g2'), showing]))).not.toContain('g2')
  })

  it('no longer hides a player’s character', () => {
    expect(idsIn(playersView(grunts, [hiding('g2', { phase: 'closed' }, { hero: true })]))).toContain('g2')
  })
})

describe('a hidden character that is picked', () => {
  const vance = characterRecord('vance', { name: 'Vance', gmNotes: 'A traitor', tags: ['traitor'] })
  const picking = (...others) => useAudience({ records: [vance, ...others], elsewhere: [hiding('vance')] })

  it('is named, and stays unless asked for, among others', () => {
    const audience = picking(characterRecord())
    expect(audience.secrets).toMatchObject({ characters: ['Vance'], characterNotes: 1, tags: 1 })
    expect(idsIn(audience.records)).toEqual(['james'])
    audience.hiddenToo = true
    expect(idsIn(audience.records)).toEqual(['vance', 'james'])
  })

  it('goes when it is picked alone, without the GM’s notes and tags', () => {
    const audience = picking()
    expect(audience.records).toMatchObject([{ data: { name: 'Vance', gmNotes: '', tags: [] } }])
    audience.hiddenToo = false
    expect(audience.isEmpty).toBe(true)
  })
})
