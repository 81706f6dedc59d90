import { describe, expect, it } from 'vitest'
import { hideEntry, hideKinds, NOTHING_HIDDEN } from '@/core/catalogue/hiding'
import { listedOfKind } from '@/core/catalogue/pack'
import { run, seededDice } from '@/core/dice/step'
import { newCampaign } from '@/core/records/records'
import { allowed, CAMPAIGN } from '@/core/secrets/allow-list'
import { catalogueFor } from '@/formats/dossier'
import { prepareGame } from '@/formats/matricule/record-check'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { sheetFromDraft } from '@/games/halo/rules/creation/budgets'
import { kindsLacking } from '@/games/halo/rules/creation/lacks'
import { randomDraft } from '@/games/halo/rules/creation/random'
import { conditionFor } from '@/games/halo/rules/play/conditions'
import { blankSheet } from '@/games/halo/rules/sheet'
import { skillRows, skillWithRole } from '@/games/halo/rules/skills'
import { translatorFor } from '@/locales/translator'
import { sequentialIds } from '@tests/support/halo'

const game = await prepareGame('halo')
const KINDS = Object.keys(game.entryKinds.schemas)
const EVERYTHING = { kinds: KINDS, entries: {} }
const campaignWith = (hidden) => ({ ...newCampaign(game, 'Reach'), packIds: ['own'], hidden })
const catalogueWith = (hidden, entries = []) =>
  catalogueFor(game, campaignWith(hidden), () => ({ game: 'halo', name: 'Own', entries, tables: {} }))
const open = catalogueWith(undefined)
const offered = (catalogue, kind) => listedOfKind(catalogue, kind).map(({ entry }) => entry.id)

it('offers the user’s entries and corrections, and no other of a hidden kind', () => {
  const own = [{ ...open.get('br55').entry, damage: 18 }, blankEntry('weapon', 'pike', 'Pike')]
  const catalogue = catalogueWith(hideKinds(NOTHING_HIDDEN, ['weapon'], true, open), own)
  expect(offered(catalogue, 'weapon')).toEqual(['br55', 'pike'])
  expect(offered(catalogue, 'armor')).toEqual(offered(open, 'armor'))
})

it('makes exceptions either way, until the whole kind is set again', () => {
  const butOne = hideEntry(EVERYTHING, open.get('br55'), false)
  expect(offered(catalogueWith(butOne), 'weapon')).toEqual(['br55'])
  expect(hideKinds(butOne, KINDS, true, open)).toEqual(EVERYTHING)
  const one = hideEntry(NOTHING_HIDDEN, open.get('br55'), true)
  expect(offered(catalogueWith(one), 'weapon')).toEqual(offered(open, 'weapon').filter((id) => id !== 'br55'))
  expect(hideEntry(one, open.get('br55'), false)).toEqual(NOTHING_HIDDEN)
})

it('goes to the players with the campaign', () => {
  expect(allowed(CAMPAIGN, campaignWith(EVERYTHING)).hidden).toEqual(EVERYTHING)
})

describe('with every house entry hidden', () => {
  const catalogue = catalogueWith(EVERYTHING)

  it('the rules find a condition or a skill by its role, and prefer one that is offered', () => {
    expect(conditionFor(catalogue, 'burning')).toEqual(conditionFor(open, 'burning'))
    const ablaze = { ...blankEntry('condition', 'ablaze', 'Ablaze'), status: 'burning' }
    expect(conditionFor(catalogueWith(EVERYTHING, [ablaze]), 'burning').entry).toBe(ablaze)
    expect(skillRows(blankSheet(), catalogue)).toEqual([])
    expect(skillWithRole(blankSheet(), catalogue, 'firstAid').entry.role).toBe('firstAid')
  })

  it('creation draws on what is left, and names what it lacks', () => {
    const species = ['one', 'two'].map((id) => blankEntry('species', id, id))
    const setting = { catalogue: catalogueWith(EVERYTHING, species), rules: game.defaultRuleset() }
    const builds = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (seed) =>
        sheetFromDraft(run(randomDraft(setting), seededDice(seed)).draft, setting, sequentialIds()).build,
    )
    expect(new Set(builds.map((it) => it.species.entry.id))).toEqual(new Set(['one', 'two']))
    expect(builds[0]).toMatchObject({
      faction: null,
      career: null,
      rank: null,
      skills: [],
      talents: [],
      items: [],
    })
    expect(kindsLacking(setting.catalogue)).toEqual(['faction', 'career', 'rank', 'skill', 'talent'])
    expect(kindsLacking(open)).toEqual([])
  })

  it('the ready-made party is whole, and says what the campaign lacks for it', () => {
    const party = game.readyMade(catalogue, sequentialIds())
    expect(party).toEqual(game.readyMade(open, sequentialIds()))
    const sheets = party.map(({ sheet }) => sheet)
    expect(translatorFor('en').say(game.hiddenEntriesIn(sheets, catalogue))).toMatch(
      /lacks \d+ entries.*Human/,
    )
    expect(game.hiddenEntriesIn(sheets, open)).toBeNull()
  })
})
