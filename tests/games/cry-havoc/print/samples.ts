import type { Dossier } from '@/formats/dossier'
import { customCopy } from '@/core/catalogue/entry'
import { numbered } from '@/core/i18n/numbering'
import { newCampaign, newCharacter } from '@/core/records/records'
import { textIn, type Language } from '@/core/i18n/text'
import { blankEntry } from '@/games/cry-havoc/rules/entry-kinds'
import { cryHavoc } from '@/games/cry-havoc/rules/game'
import { readyMadeBands } from '@/games/cry-havoc/rules/ready-made'
import { blankSheet, withBuild, withState } from '@/games/cry-havoc/rules/sheet'
import { SPECIAL_RULES } from '@/games/cry-havoc/rules/vocabulary'
import { catalogue, figure } from '@tests/support/cry-havoc-figures'
import { ITEM_NAMES, LONG_NAME, LONG_WORD, NOTE_NAMES } from '@tests/print/characters'
import type { Sample } from '@tests/print/matter'

function sample(squads, figures, words = {}): Sample {
  const campaign = { ...newCampaign(cryHavoc, 'Les marches'), squads }
  const dossiers = figures.map(({ sheet, ...details }): Dossier => {
    const character = { ...newCharacter('cry-havoc', 'campaign', sheet), ...details }
    return { id: `id-${character.name}`, character, campaign, portrait: null, game: cryHavoc, catalogue }
  })
  return { matter: { setting: dossiers[0], dossiers }, words }
}

function typical(language: Language): Sample {
  const bands = readyMadeBands(catalogue)
  const squads = bands.map(({ name, budget }, index) => ({
    id: `band-${index}`,
    name: textIn(name, language),
    leaderId: null,
    budget,
  }))
  const figures = bands.flatMap((band, index) => {
    const names = numbered(band.figures.map(({ name }) => textIn(name, language)))
    return band.figures.map(({ sheet }, at) => ({
      name: names[at],
      squadId: `band-${index}`,
      sheet: at === 1 ? withState(sheet, { health: 'wounded' }) : sheet,
    }))
  })
  const names = figures.map(({ name }) => name)
  const list = [...names, ...squads.map(({ name }) => name)]
  return sample(squads, figures, { character: names, batch: names, list })
}

function extreme(): Sample {
  const [weapons, beasts] = [ITEM_NAMES.slice(0, 12), ITEM_NAMES.slice(12, 32)]
  const scores = Object.keys(figure('baron').build.profile.entry).filter((key) =>
    /(attack|defence|movement)$/i.test(key),
  )
  const baron = figure('baron', {
    ...Object.fromEntries(scores.map((key) => [key, 99])),
    name: LONG_NAME,
    morale: 20,
    specialRules: SPECIAL_RULES,
  })
  const sheet = withBuild(withState(baron, { health: 'wounded', stunned: 6, tired: true }), {
    marksmanship: -3,
    adjustments: [{ uid: 'a', figure: 'attack', name: 'Rage', amount: 999 }],
    weapons: weapons.map((name, at) =>
      customCopy({ ...blankEntry('weapon', `w-${at}`, name), category: 'bow' }),
    ),
    animals: beasts.map((name, at) => ({
      ...customCopy({ ...blankEntry('profile', `a-${at}`, name), nature: 'beast' }),
      count: at === 0 ? 20 : 1,
    })),
  })
  const figures = [
    { name: LONG_NAME, squadId: 'band', sheet, notes: NOTE_NAMES.join('\n'), gmNotes: LONG_WORD },
    { name: 'W'.repeat(200), squadId: 'band', sheet: withState(figure('rat-swarm'), { health: 'dead' }) },
  ]
  const all = [LONG_NAME, LONG_WORD, ...weapons, ...beasts, ...NOTE_NAMES]
  const squads = [{ id: 'band', name: LONG_NAME, leaderId: null, budget: 1 }]
  return sample(squads, figures, { character: all, batch: all, counters: beasts })
}

export const cryHavocSamples = { empty: () => sample([], [{ sheet: blankSheet() }]), typical, extreme }
