import fc from 'fast-check'
import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { checkRecord } from '@/formats/matricule/record-check'
import { passageOf } from '@/core/character/change-lines'
import { applyChanges, compareCharacters } from '@/core/character/changes'
import { copyOf, customCopy, editCopy } from '@/core/catalogue/entry'
import { removeCopy } from '@/games/halo/rules/build'
import { FRESH_ITEM } from '@/games/halo/rules/sheet'
import { defaultRules } from '@/games/halo/rules/outline'
import { sentenceOf } from '@tests/support/change-lines'
import { arbitrarySheet, custom, item, sheetOf, skill, weapon } from '@tests/support/halo'
import { characterRecord, game } from '@tests/support/records'

const pistol = item(weapon('pistol', { name: 'M6D', damage: 12 }))
Object.assign(pistol, copyOf({ packId: 'starter', entry: pistol.entry }))
const james = characterRecord('james', {
  sheet: sheetOf(
    { strength: 42 },
    { items: [pistol], skills: [[skill('agility', { name: 'Climbing' }), 1]] },
  ),
}).data

const sentences = (changes, language = 'en') =>
  changes.map(({ lines }) => lines.map((line) => sentenceOf(line, language)).join('; '))
const edited = (recipe) => produce(james, (draft) => void recipe(draft.sheet, draft))
const told = (recipe, language) => sentences(compareCharacters(game, james, edited(recipe)), language)

const advance = {
  uid: 'line',
  date: '2026-01-01',
  kind: 'purchase',
  amount: -100,
  label: 'Strength +3',
  gain: { kind: 'score', id: 'strength', points: 3 },
}

describe('in words', () => {
  it.each([
    ['Strength 42 → 45', ({ build }) => (build.scores.strength = 45)],
    ['HP lost 0 → 9', ({ state }) => (state.hitPointsLost = 9)],
    ['Dead No → Yes', ({ state }) => (state.dead = true)],
    ['Lead hand Right → Left', ({ build }) => (build.leadArm = 'leftArm')],
    ['Skills › Climbing Novice → Seasoned', ({ build }) => (build.skills[0].level = 3)],
    ['Equipment › M6D added (×2)', ({ build }) => build.items.push({ ...pistol, uid: 'spare', quantity: 2 })],
    ['Equipment › M6D removed', ({ build }) => build.items.pop()],
    ['Equipment › M6D Equipped → Stowed', ({ build }) => (build.items[0].place = 'stowed')],
    ['Equipment › M6D › Ammo spent 0 → 5', ({ state }) => (state.items.pistol = { ...FRESH_ITEM, spent: 5 })],
    ['Equipment › M6D › Damage 12 → 15', ({ build }) => (build.items[0] = editCopy(pistol, 'damage', 15))],
    ['Equipment › M6D › Source edited', ({ build }) => (build.items[0].origin = null)],
    [
      'Equipment › M6D added (Damage: 99)',
      ({ build }) => build.items.push({ ...editCopy(pistol, 'damage', 99), uid: 'spare' }),
    ],
    ['Rank — → Sergeant', ({ build }) => (build.rank = customCopy(custom('rank', { name: 'Sergeant' })))],
    [
      'Wounds › Light handicap (Head) added',
      ({ state }) => state.handicaps.push({ uid: 'h', part: 'head', severity: 'light', threshold: 1 }),
    ],
    [
      'The table’s adjustments › Attack (M6D) added (Scope +2)',
      ({ build }) => build.adjustments.push({ uid: 'a', figure: 'attack:pistol', name: 'Scope', amount: 2 }),
    ],
    ['Name James Okafor → <b>{x}</b>', (_, character) => (character.name = '<b>{x}</b>')],
    ['Role Player → NPC', (_, character) => (character.role = 'npc')],
    ['Tags — → red, blue', (_, character) => character.tags.push('red', 'blue')],
    ['Story edited', (_, character) => (character.story = 'Born on Reach.')],
    ['Portrait added', (_, character) => (character.portraitId = 'picture')],
    ['Lucky number added (7)', ({ build }) => (build.luckyNumber = 7)],
  ])('%s', (sentence, recipe) => expect(told(recipe)).toEqual([sentence]))

  it('speaks French', () => {
    const recipe = ({ build, state }) => {
      build.scores.strength = 45
      build.items.pop()
      state.hitPointsLost = 9
    }
    expect(told(recipe, 'fr')).toEqual([
      'Force 42 → 45',
      'Équipement › M6D\u00a0: retrait',
      'PV perdus 0 → 9',
    ])
  })

  it('names a squad', () => {
    const changes = compareCharacters(game, james, { ...james, squadId: 'red' }, () => 'Red Team')
    expect(sentences(changes)).toEqual(['Squad No squad → Red Team'])
  })

  it('quotes the words that changed in a long text', () => {
    const words = (middle) => `${'one '.repeat(20)}${middle}${' two'.repeat(20)}`
    expect(passageOf(words('on Reach'), words('near Harvest'))).toEqual({
      lead: `…${'one '.repeat(6)}`,
      removed: 'on Reach',
      added: 'near Harvest',
      tail: `${' two'.repeat(6)}…`,
    })
  })

  it('finds words by itself for a game that gives none', () => {
    const band = (sheet) => ({ ...james, sheet })
    const [odo, wat] = [
      { id: 'a', name: 'Odo', woundsTaken: 0 },
      { id: 'b', name: 'Wat', mounted: true },
    ]
    const before = band({ gold: 5, fighters: [odo, wat], camps: [{ id: 'c', tents: 1 }] })
    const after = band({
      gold: 2,
      fighters: [wat, { ...odo, woundsTaken: 1 }, { id: 'c', name: 'Hugh', mounted: false }],
      camps: [],
    })
    const changes = compareCharacters({ ...game, changeWording: undefined }, before, after)
    expect(sentences(changes)).toEqual([
      'Gold 5 → 2',
      'Fighters › Odo › Wounds taken 0 → 1',
      'Fighters › Hugh added (Mounted: No)',
      'Fighters reordered',
      'Camps › no. 1 removed (Tents: 1)',
    ])
    expect(applyChanges(before, changes)).toEqual(after)
  })
})

describe('what goes together', () => {
  it('is an advance and its cost', () => {
    const recipe = ({ build }) => {
      build.scores.strength = 45
      build.ledger.push(advance)
    }
    expect(told(recipe)).toEqual(['Strength 42 → 45; Service record › Strength +3 added (−100 XP)'])
  })

  it('is an item and all that points at it', () => {
    const before = edited(({ build, state }) => {
      build.items.push(item(custom('gear', { use: 'attachment' }), { mountedOn: 'pistol' }))
      build.adjustments.push({ uid: 'a', figure: 'damage:pistol', name: 'Tuned', amount: 1 })
      build.loadouts.push({
        uid: 'l',
        name: 'Raid',
        places: { pistol: { place: 'carried', mountedOn: null } },
      })
      state.items.pistol = { ...FRESH_ITEM, spent: 5 }
    })
    const after = { ...before, sheet: removeCopy(before.sheet, 'pistol') }
    expect(compareCharacters(game, before, after)).toHaveLength(1)
    expect(compareCharacters(game, after, before)).toHaveLength(1)
  })

  it('is a skill dropped and learnt again, which must not end up twice on the sheet', () => {
    expect(told(({ build }) => (build.skills[0].uid = 'again'))).toHaveLength(1)
  })
})

describe('any two characters', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 6 })
  const line = fc.oneof(
    fc.constant(advance),
    fc
      .record({ uid: fc.constantFrom('x', 'y'), title: text, amount: fc.nat(500) })
      .chain((it) =>
        fc.constantFrom(
          { ...it, date: '2026-01-02', kind: 'award' },
          { ...it, date: '2026-01-03', kind: 'mission', level: 'heroic', base: 100 },
          { ...it, date: '2026-01-03', kind: 'mission', level: 'easy', base: 50 },
        ),
      ),
    fc.constant({
      uid: 'z',
      date: '2026-01-04',
      kind: 'refund',
      amount: 100,
      label: 'Back',
      purchase: 'line',
    }),
  )
  const loadout = fc.record({
    uid: fc.constantFrom('l', 'm'),
    name: text,
    places: fc.dictionary(
      fc.constantFrom('item-0', 'item-1', 'item-5'),
      fc.record({ place: fc.constantFrom('carried', 'stowed'), mountedOn: fc.constantFrom(null, 'item-0') }),
    ),
  })
  const listOf = (element) => fc.uniqueArray(element, { selector: ({ uid }) => uid, maxLength: 3 })
  const character = fc
    .record({
      sheet: arbitrarySheet,
      build: fc.record({
        ledger: listOf(line),
        loadouts: listOf(loadout),
        breaches: fc.array(text, { maxLength: 2 }),
      }),
      name: text,
      player: text,
      story: text,
      notes: text,
      gmNotes: text,
      campaignId: fc.constantFrom('campaign', 'other'),
      portraitId: fc.constantFrom(null, 'a', 'b'),
      squadId: fc.constantFrom(null, 'red'),
      role: fc.constantFrom('player', 'npc', 'template'),
      tags: fc.subarray(['red', 'blue']),
      favourite: fc.boolean(),
      archived: fc.boolean(),
    })
    .map(({ sheet, build, ...fields }) => ({
      ...james,
      ...fields,
      sheet: { ...sheet, build: { ...sheet.build, ...build } },
    }))

  /** Two strangers share few entries, so the second also takes the first's, reordered and with other figures. */
  function relative(before, stranger) {
    const items = before.sheet.build.items.toReversed().map((own) => {
      const model = stranger.sheet.build.items.find(({ entry }) => entry.kind === own.entry.kind)
      return model ? { ...model, uid: own.uid, entry: { ...model.entry, id: own.entry.id } } : own
    })
    return { ...stranger, sheet: { ...stranger.sheet, build: { ...stranger.sheet.build, items } } }
  }
  const pair = fc
    .tuple(character, character, fc.boolean())
    .map(([before, after, related]) =>
      JSON.parse(JSON.stringify([before, related ? relative(before, after) : after])),
    )

  it('are joined by all their changes, in any order, and any of the changes give a valid character', () => {
    fc.assert(
      fc.property(pair, fc.gen(), ([before, after], draw) => {
        const untouched = JSON.stringify(before)
        const changes = compareCharacters(game, before, after)
        const some = draw(fc.shuffledSubarray, changes)
        const mixed = applyChanges(before, some)
        expect(checkRecord({ id: 'james', type: 'character', data: mixed }).data).toEqual(mixed)
        expect(game.statBlock(mixed.sheet, defaultRules()).lines).not.toEqual([])
        expect(
          applyChanges(
            mixed,
            changes.filter((change) => !some.includes(change)),
          ),
        ).toEqual(after)
        expect(JSON.stringify(before)).toBe(untouched)
        expect(compareCharacters(game, after, structuredClone(after))).toEqual([])
      }),
    )
  })

  it('differ in words, in both languages, with no message key showing', () => {
    fc.assert(
      fc.property(pair, fc.constantFrom('fr', 'en'), ([before, after], language) => {
        const said = sentences(compareCharacters(game, before, after), language)
        const raw = /^$|\b(halo|change|cast|character|common)\.[a-z]|undefined|\[object/
        expect(said.filter((sentence) => raw.test(sentence))).toEqual([])
      }),
    )
  })
})
