import type { Squad } from '@/core/campaign/cast'
import { newCharacter } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { BLANK_PERSONA, PERSONA_LINES, personaOf, type Persona } from '@/core/character/persona'
import { PersonaDealer, type Suggestions } from '@/core/character/persona-dealer'
import { sameData } from '@/core/data/hash'
import { keyedDice, type Dice } from '@/core/dice/step'
import { textIn, type Language, type Text } from '@/core/i18n/text'
import { healed } from '@/games/halo/rules/advancement/end-of-mission'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { withGrade, type Grade } from './grades'
import { Namer, type Naming } from './names'
import { suggestionsFor } from './suggestions'
import type { Member, Template } from './templates'
import { varied, type Variation } from './variation'

export interface NpcOptions {
  seed: number
  variation: Variation
  grade: Grade
  naming: Naming
}

/** Where the NPCs are going. */
export interface Posting {
  campaignId: string
  rules: Rules
  language: Language
  /** The names already in use there. */
  taken: readonly string[]
  /** With it, each NPC gets a look, a manner, a motive and a secret. */
  personas?: { catalogue: HaloCatalogue; takenKeys: readonly string[] }
}

/** An NPC that has its name and its persona, but no sheet yet. */
export interface Conscript {
  template: Template
  /** Its place among those of its template, from 0. */
  index: number
  name: string
  persona: Persona
}

/** Each NPC has dice of its own, so that asking for one more changes none of the others. */
function diceFor(
  purpose: 'name' | 'persona' | 'sheet',
  seed: number,
  template: Template,
  index: number,
): Dice {
  return keyedDice(purpose, seed, template.id, index)
}

function personaFrom({ inherited, occupation }: Template, language: Language): Persona {
  return { ...personaOf(inherited), occupation: textIn(occupation, language), status: 'alive' }
}

/** What the template says of itself stays. */
function dealt(own: Persona, offered: Suggestions, dealer: PersonaDealer, dice: Dice): Persona {
  const persona = { ...own }
  for (const line of PERSONA_LINES) persona[line] ||= dealer.deal(offered[line], dice)
  return persona
}

/** Names everyone, in order. This is the quick half of the work; `makeNpc` can then go in slices. */
export function enlist(
  members: readonly Member[],
  { seed, naming }: NpcOptions,
  posting: Posting,
): Conscript[] {
  const { language, personas } = posting
  const namer = new Namer(posting.taken, language)
  const dealer = new PersonaDealer(personas?.takenKeys ?? [], language)
  const enlisted = new Map<string, number>()
  return members.flatMap(({ template, count }) => {
    const first = enlisted.get(template.id) ?? 0
    enlisted.set(template.id, first + count)
    const species = template.sheet.build.species?.entry
    const own = personaFrom(template, language)
    const offered = personas && suggestionsFor(template.sheet, personas.catalogue, language)
    return Array.from({ length: count }, (_, at): Conscript => {
      const index = first + at
      const personal =
        naming === 'names' && species && namer.personal(species, diceFor('name', seed, template, index))
      const persona = offered ? dealt(own, offered, dealer, diceFor('persona', seed, template, index)) : own
      return { template, index, name: personal || namer.numbered(template.name), persona }
    })
  })
}

/** Unhurt, fully supplied, and without the record of the character that it was copied from. */
function fresh(sheet: Sheet): Sheet {
  const { build, state } = healed(sheet)
  return {
    build: { ...build, ledger: [], goals: [], breaches: [] },
    state: { ...state, fatePointsSpent: 0, items: {} },
  }
}

function characterFrom(
  template: Template,
  sheet: Sheet,
  persona: Persona,
  { campaignId, language }: Posting,
): Character<Sheet> {
  const [name, story] = [textIn(template.name, language), textIn(template.story, language)]
  const character = { ...newCharacter('halo', campaignId, sheet), ...template.inherited, name, story }
  return character.persona || !sameData(persona, BLANK_PERSONA) ? { ...character, persona } : character
}

export function makeNpc(
  { template, index, name, persona }: Conscript,
  options: NpcOptions,
  posting: Posting,
): Character<Sheet> {
  const { rules } = posting
  const individual = varied(
    template,
    options.variation,
    rules,
    diceFor('sheet', options.seed, template, index),
  )
  const sheet = withGrade({ sheet: fresh(individual), rules }, options.grade)
  return { ...characterFrom(template, sheet, persona, posting), name, role: 'npc' }
}

/** The same arguments always give the same NPCs. */
export function generateNpcs(
  members: readonly Member[],
  options: NpcOptions,
  posting: Posting,
): Character<Sheet>[] {
  return enlist(members, options, posting).map((conscript) => makeNpc(conscript, options, posting))
}

/** A ready template as a character of the campaign, which the GM can edit. */
export function editableTemplate(template: Template, posting: Posting): Character<Sheet> {
  return {
    ...characterFrom(template, template.sheet, personaFrom(template, posting.language), posting),
    role: 'template',
  }
}

/** "Standard lance 2" where there is already a "Standard lance 1". */
export function nextSquadName(name: Text, squads: readonly Squad[], language: Language): string {
  return new Namer(
    squads.map((squad) => squad.name),
    language,
  ).numbered(name)
}
