import { readFile } from 'node:fs/promises'
import { produce } from 'immer'
import { catalogueFor, type Dossier } from '@/formats/dossier'
import { FONT_FILES, type ReadFont } from '@/print/options'
import { customCopy } from '@/core/catalogue/entry'
import { newCampaign, newCharacter, type Portrait } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { textIn, type Language } from '@/core/i18n/text'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import {
  addAdjustment,
  addItem,
  addTalent,
  setIdentity,
  setSkillLevel,
  sheetFromRecipe,
} from '@/games/halo/rules/build'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { halo } from '@/games/halo/rules/game'
import type { Recipe } from '@/games/halo/rules/recipe'
import { blankSheet, FRESH_ITEM, type Sheet } from '@/games/halo/rules/sheet'

export const readFont: ReadFont = (style) =>
  readFile(new URL(`../../resources/fonts/${FONT_FILES[style]}`, import.meta.url))

const campaign = newCampaign(halo, 'Reach')
const catalogue = catalogueFor(halo, campaign, () => undefined) as HaloCatalogue
let lastId = 0
const newId = (): string => `id-${++lastId}`

export function dossierOf(
  sheet: Sheet,
  details: Partial<Character> = {},
  portrait: Portrait | null = null,
): Dossier {
  const character = { ...newCharacter('halo', 'campaign', sheet), ...details }
  return { id: `id-${character.name}`, character, campaign, portrait, game: halo, catalogue }
}

export const empty = (): Dossier => dossierOf(blankSheet())

export function party(language: Language): Dossier[] {
  return halo
    .readyMade(catalogue, newId)
    .map(({ name, story, sheet }) => dossierOf(sheet, { name, story: textIn(story, language) }))
}

const MARINE: Recipe = {
  name: 'James Okafor',
  story: 'Né sur Reach, engagé à dix-huit ans.',
  faction: 'unsc',
  species: 'human',
  career: 'marine',
  rank: 'unsc-sergeant',
  scores: {
    agility: 38,
    charisma: 31,
    dexterity: 47,
    endurance: 40,
    strength: 42,
    intelligence: 33,
    perception: 36,
    willpower: 35,
  },
  skills: { climbing: 2, awareness: 1, demolitions: 1 },
  talents: ['rifle-drill'],
  kit: [
    { id: 'marine-armor', quantity: 1 },
    { id: 'ma5b', quantity: 1 },
    { id: 'laser-sight', quantity: 1, on: 'ma5b' },
    { id: 'ma5b-magazine', quantity: 4 },
    { id: 'm6c', quantity: 1 },
    { id: 'combat-knife', quantity: 1 },
    { id: 'm9-grenade', quantity: 2 },
    { id: 'biofoam', quantity: 1 },
  ],
}

export const marineSheet = (): Sheet => sheetFromRecipe(MARINE, catalogue, newId)

export function marine(sheet = marineSheet()): Dossier {
  return dossierOf(sheet, { name: MARINE.name, player: 'Camille', story: textIn(MARINE.story, 'fr') })
}

export function woundedSangheili(portrait: Portrait | null = null): Dossier {
  const kit = [
    'sangheili-harness',
    'combat-energy-shield',
    'plasma-rifle',
    'energy-sword',
    'plasma-grenade',
    'm6d',
  ]
  const recipe: Recipe = {
    ...MARINE,
    faction: 'covenant',
    species: 'sangheili',
    career: 'warrior',
    rank: 'covenant-major',
    talents: ['duellist', 'zeal', 'night-eyes'],
    kit: kit.map((id) => ({ id, quantity: id === 'plasma-grenade' ? 3 : 1 })),
  }
  const sheet = produce(sheetFromRecipe(recipe, catalogue, newId), ({ build, state }) => {
    Object.assign(state, {
      hitPointsLost: 33,
      shieldPointsLost: 12,
      fatePointsSpent: 1,
      fatigue: 27,
      bleeds: 1,
    })
    state.handicaps.push(
      { uid: newId(), part: 'leftArm', severity: 'light', threshold: 1 },
      { uid: newId(), part: 'rightLeg', severity: 'heavy', threshold: null },
    )
    state.unplacedHandicaps = [2]
    const entry = { ...blankEntry('condition', 'scorched', 'Roussi'), hitPointsPerRound: 3 }
    state.conditions.push({ ...customCopy(entry), uid: newId(), roundsLeft: 2 })
    const rifle = build.items.find((item) => item.entry.id === 'plasma-rifle')!
    state.items[rifle.uid] = { ...FRESH_ITEM, spent: 23, heat: 2 }
  })
  return dossierOf(sheet, { name: 'Rtan ’Sorumee', player: 'Łukasz' }, portrait)
}

export const LONG_NAME = 'Œdipe Łukasiewicz Παπαδόπουλος Достоевский '.repeat(3).slice(0, 120)
export const LONG_WORD = 'Abcdefghij'.repeat(30)
export const ITEM_NAMES = Array.from({ length: 150 }, (_, index) => `Objet-${index}-x`)
export const NOTE_NAMES = Array.from({ length: 150 }, (_, index) => `Note-${index}-x`)
const SENTENCE = 'Le cœur du réacteur tient encore, mais la section manque de tout. '

/** Every field at or near its limit. */
export function extreme(): Dossier {
  const wide = 'W'.repeat(200)
  let sheet = marineSheet()
  for (const kind of ['faction', 'career', 'rank'] as const) {
    sheet = setIdentity(sheet, kind, customCopy(blankEntry(kind, kind, wide)))
  }
  const species = { ...blankEntry('species', 'giant', wide), hitPoints: 999, fatePoints: 20 }
  sheet = setIdentity(sheet, 'species', customCopy(species))
  ITEM_NAMES.forEach((name, index) => {
    const weapon = {
      ...blankEntry('weapon', `w${index}`, name),
      feed: 'rounds',
      capacity: 9999,
      range: 99_999,
      damage: 999,
    } as const
    const gear = {
      ...blankEntry('gear', `g${index}`, name),
      weight: 99_999.5,
      description: index === 1 ? SENTENCE.repeat(75) : '',
    }
    sheet = addItem(sheet, customCopy(index % 6 === 0 ? weapon : gear), newId(), {
      quantity: index % 4 ? 1 : 9999,
    })
  })
  sheet = addItem(sheet, customCopy({ ...blankEntry('armor', 'plate', wide), bonus: 99 }), newId())
  sheet = addItem(sheet, customCopy(blankEntry('weapon', 'wide', wide)), newId())
  sheet = addItem(
    sheet,
    customCopy({ ...blankEntry('energyShield', 'dome', 'Dôme'), shieldPoints: 999 }),
    newId(),
  )
  const talent = { ...blankEntry('talent', 'saga', wide), description: 'Ελληνικά и русский\n'.repeat(90) }
  sheet = addTalent(sheet, customCopy(talent), newId())
  sheet = setSkillLevel(sheet, customCopy(blankEntry('skill', 'wide-skill', wide)), 4, newId)
  for (const figure of [
    'hitPoints',
    'armorClass:normal',
    'initiative',
    'speed:slow',
    'test:agility',
    'fatigue:weakened',
  ]) {
    sheet = addAdjustment(sheet, { uid: newId(), figure, name: 'Bonus', amount: 999 })
  }
  sheet = produce(sheet, ({ state }) => {
    Object.assign(state, { hitPointsLost: 777, fatigue: 99_999 })
  })
  const notes = NOTE_NAMES.map((name) => `${name} ${SENTENCE.repeat(6)}`).join('\n\n')
  return dossierOf(sheet, { name: LONG_NAME, player: wide, story: `${LONG_WORD} 🙂 fin`, notes })
}
