import { produce } from 'immer'
import '@/games'
import type { Dossier } from '@/formats/dossier'
import { isFillable, loadPrinter } from '@/print/games'
import type { Matter } from '@/print/matter'
import type { Fight } from '@/core/fight/fight'
import type { Language } from '@/core/i18n/text'
import { gameIds } from '@/core/game/registry'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { setInitiative } from '@/games/halo/rules/fight/initiative'
import { fightOf } from '@tests/support/fight'
import { template } from '@tests/support/npcs'
import * as cast from './characters'
import { skirmishSamples } from '@tests/games/skirmish/print/samples'
import { cryHavocSamples } from '@tests/games/cry-havoc/print/samples'

export const CASES = ['empty', 'typical', 'extreme'] as const
export type Case = (typeof CASES)[number]

/** Something to print in any of a game's layouts. */
export interface Sample {
  matter: Matter
  /** The words that a layout must print, by its id or else by its scope. */
  words: Record<string, string[]>
}

export function npc(id: string, name = id): Dossier {
  return cast.dossierOf(template(id).sheet, { name })
}

export function fightBetween(heroes: Dossier[], foes: Dossier[], details = {}): Fight {
  const side = (dossiers: Dossier[]) =>
    Object.fromEntries(dossiers.map(({ character }) => [character.name, character.sheet]))
  return fightOf({ UNSC: side(heroes), Covenant: side(foes) }, details)
}

export const horde = (count: number): Dossier[] =>
  Array.from({ length: count }, (_, index) => npc('unggoy', `Unggoy-${index}-x`))

const namesOf = (dossiers: Dossier[]): string[] => dossiers.map(({ character }) => character.name)

function empty(): Sample {
  const dossier = cast.empty()
  const setting = { ...dossier, catalogue: new Map() }
  const fight = fightBetween([], [], { name: '' })
  return { matter: { setting, dossiers: [dossier], fight }, words: {} }
}

function typical(language: Language): Sample {
  const heroes = [cast.marine(), ...cast.party(language).slice(0, 1)]
  const foes = [cast.woundedSangheili(), npc('warthog', 'Warthog')]
  const dossiers = [...heroes, ...foes]
  const prepared = fightBetween(heroes, [...foes, ...horde(6)], {
    name: 'Embuscade',
    phase: 'running',
    round: 2,
  })
  const fight = prepared.fighters.reduce(
    (it, { id }, index) => setInitiative(it, id, 5 + ((index * 7) % 17)),
    prepared,
  )
  const words = [...namesOf(dossiers), 'MA5B']
  return {
    matter: { setting: dossiers[0]!, dossiers, fight },
    words: { character: words, batch: words, fight: words, screen: ['MA5B'] },
  }
}

function extreme(): Sample {
  const dossier = cast.extreme()
  const kinds = ['skill', 'weapon', 'armor', 'condition', 'energyShield'] as const
  const entries = cast.ITEM_NAMES.map((name, index) => {
    const long = [cast.LONG_NAME, 'W'.repeat(200)][Math.floor(index / kinds.length)]
    const entry = blankEntry(kinds[index % kinds.length]!, `entry-${index}`, long ?? name)
    return { ...entry, description: long ? cast.LONG_WORD : '' }
  })
  const catalogue = new Map(dossier.catalogue)
  for (const entry of entries) catalogue.set(entry.id, { packId: 'big', entry })
  const campaign = produce(dossier.campaign, (draft) => {
    draft.name = cast.LONG_NAME
    for (const option of Object.keys(draft.ruleset.options)) draft.ruleset.options[option] = true
  })
  const foes = horde(70)
  const fight = fightBetween([dossier], foes, { name: cast.LONG_NAME, phase: 'running', round: 999 })
  const listed = (...wanted: string[]): string[] =>
    entries.filter(({ kind }) => wanted.includes(kind)).map(({ name }) => String(name))
  const owned = [cast.LONG_NAME, ...cast.ITEM_NAMES, ...cast.NOTE_NAMES]
  return {
    matter: { setting: { ...dossier, campaign, catalogue }, dossiers: [dossier], fight },
    words: {
      character: [...owned, cast.LONG_WORD],
      'one-page': [cast.LONG_NAME],
      batch: owned,
      fight: [cast.LONG_NAME, ...namesOf(foes)],
      blank: listed('skill'),
      screen: [...listed(...kinds), cast.LONG_WORD],
    },
  }
}

/** A game that prints adds its line here, and every layout that it declares is then checked. */
const SAMPLES: Record<string, Record<Case, (language: Language) => Sample>> = {
  halo: { empty, typical, extreme },
  skirmish: skirmishSamples,
  'cry-havoc': cryHavocSamples,
}

/** A form holds one character. */
export function sampleFor(game: string, kind: Case, language: Language, fillable: boolean): Sample {
  const { matter, words } = SAMPLES[game]![kind](language)
  const others = fillable ? namesOf(matter.dossiers.slice(1)) : []
  const character = words.character?.filter((word) => !others.includes(word)) ?? []
  const dossiers = fillable ? matter.dossiers.slice(0, 1) : matter.dossiers
  return { matter: { ...matter, dossiers }, words: { ...words, character } }
}

/** Every layout of every game, and once more as a form if it can be one. */
export async function declaredLayouts() {
  const printers = await Promise.all(gameIds().map(async (game) => ({ game, ...(await loadPrinter(game)) })))
  return printers.flatMap(({ game, layouts }) =>
    layouts.flatMap((layout) =>
      (isFillable(layout) ? [false, true] : [false]).map((fillable) => ({
        name: `${game} ${layout.id}${fillable ? ' fillable' : ''}`,
        game,
        layout,
        fillable,
      })),
    ),
  )
}
