import { produce } from 'immer'
import type { Dossier } from '@/formats/dossier'
import { customCopy } from '@/core/catalogue/entry'
import { newCampaign, newCharacter } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { textIn, type Language } from '@/core/i18n/text'
import { spend } from '@/games/skirmish/rules/ammunition'
import { addWeapon, editProfile } from '@/games/skirmish/rules/build'
import { blankEntry, MAX_CREW } from '@/games/skirmish/rules/entries'
import { blankSheet, MAX_WEAPONS, MAX_WOUNDS, withState, type Sheet } from '@/games/skirmish/rules/sheet'
import { bandRules } from '@/games/skirmish/rules/squads'
import { png, portraitOf } from '@tests/support/pictures'
import { catalogue, figure, game, newId, wounded } from '@tests/support/skirmish-figures'
import { ITEM_NAMES, LONG_NAME, LONG_WORD, NOTE_NAMES } from '@tests/print/characters'
import type { Sample } from '@tests/print/matter'

export const setting = { campaign: newCampaign(game, 'Bocage'), game, catalogue }

export function dossierOf(sheet: Sheet, details: Partial<Character> = {}, within = setting): Dossier {
  const character = { ...newCharacter(game.id, 'campaign', sheet), ...details }
  return { ...within, id: character.name, character, portrait: null }
}

function empty(): Sample {
  const bare = { ...setting, catalogue: new Map() }
  const dossiers = [dossierOf(blankSheet(), {}, bare), dossierOf(blankSheet('vehicle'), {}, bare)]
  return { matter: { setting: bare, dossiers }, words: {} }
}

function typical(language: Language): Sample {
  const bands = bandRules.readyMade(catalogue, newId)
  const squads = bands.map(({ name, budget, figures }, index) => ({
    id: `squad-${index}`,
    name: textIn(name, language),
    leaderId: String(figures[0]?.name),
    budget,
  }))
  const within = { ...setting, campaign: { ...setting.campaign, squads } }
  const gunner = figure('ranger-gunner', wounded(3))
  const tank = figure('medium-tank', { armorLost: { left: 4 }, halvings: 1, turret: 'jammed' })
  const dossiers = [
    ...bands.flatMap(({ figures }, index) =>
      figures.map(({ name, sheet }) =>
        dossierOf(sheet, { name: String(name), squadId: `squad-${index}` }, within),
      ),
    ),
    dossierOf(figure('armored-car'), { name: 'Luchs', squadId: 'squad-1' }, within),
    dossierOf(tank, { name: 'Betsy' }, within),
    dossierOf(figure('scout-car'), { name: 'Tumbleweed' }, within),
    dossierOf(spend(gunner, gunner.weapons[0]!, 3), { name: 'Łukasz', notes: 'Radio' }, within),
  ]
  const names = dossiers.map(({ character }) => character.name)
  return {
    matter: { setting: within, dossiers },
    words: {
      cards: [...names, 'Thompson'],
      sheet: [...names, ...squads.map(({ name }) => name)],
      reference: ['Thompson'],
    },
  }
}

function extreme(): Sample {
  const weapons = [LONG_NAME, 'W'.repeat(200), ...ITEM_NAMES].map((name, index) => ({
    ...blankEntry('weapon', `weapon-${index}`, name),
    ...{ damage: 99, longRange: 9999, maxRange: 9999, capacity: 99, magazines: 99 },
  }))
  const carried = weapons.slice(0, MAX_WEAPONS)
  const within = {
    game,
    catalogue: new Map([
      ...catalogue,
      ...weapons.map((entry) => [entry.id, { packId: 'big', entry }] as const),
    ]),
    campaign: produce(setting.campaign, (draft) => {
      draft.name = LONG_NAME
      draft.squads = [{ id: 'squad', name: LONG_NAME, leaderId: LONG_NAME, budget: 1_000_000 }]
      draft.ruleset.options.woundsByDamage = true
    }),
  }
  function overdone(sheet: Sheet, figures: Record<string, unknown>): Sheet {
    const edited = Object.entries({ name: LONG_NAME, cost: 9999, ...figures }).reduce(
      (so, [field, value]) => editProfile(so, field, value),
      sheet,
    )
    const adjustments = ['shooting', 'plating.turretLeft', 'speed', 'armor'].map((it) => ({
      uid: newId(),
      figure: it,
      name: '',
      amount: 999,
    }))
    return carried.reduce((so, entry) => addWeapon(so, customCopy(entry), newId()), {
      ...edited,
      adjustments,
    })
  }
  const soldier = withState(
    overdone(blankSheet(), { armorClass: 'v' }),
    wounded(...Array(MAX_WOUNDS).fill(7)),
  )
  const vehicle = overdone(blankSheet('vehicle'), {
    turret: true,
    crew: MAX_CREW,
    passengers: 99,
    turretFlank: 99,
  })
  const details = { name: LONG_NAME, squadId: 'squad', notes: NOTE_NAMES.join('\n'), gmNotes: LONG_WORD }
  const crowd = Array.from({ length: 25 }, (_, index) => `Ranger-${index}-x`)
  const dossiers = [
    ...[soldier, vehicle].map((sheet) => ({
      ...dossierOf(sheet, details, within),
      portrait: portraitOf(png(1, 1)),
    })),
    ...crowd.map((name) => dossierOf(figure('ranger'), { name, squadId: 'squad' }, within)),
  ]
  const batch = [LONG_NAME, LONG_WORD, ...NOTE_NAMES, ...crowd, ...carried.map(({ name }) => String(name))]
  return { matter: { setting: within, dossiers }, words: { batch, reference: [LONG_NAME, ...ITEM_NAMES] } }
}

export const skirmishSamples = { empty, typical, extreme }
