import type { Squad } from '@/core/campaign/cast'
import { newCharacter } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { keyedDice, type Dice } from '@/core/dice/step'
import { textIn, type Language, type Text } from '@/core/i18n/text'
import { healed } from '@/games/halo/rules/advancement/end-of-mission'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { withGrade, type Grade } from './grades'
import { Namer, type Naming } from './names'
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
}

/** An NPC that has its name, but no sheet yet. */
export interface Conscript {
  template: Template
  /** Its place among those of its template, from 0. */
  index: number
  name: string
}

/** Each NPC has dice of its own, so that asking for one more changes none of the others. */
function diceFor(purpose: 'name' | 'sheet', seed: number, template: Template, index: number): Dice {
  return keyedDice(purpose, seed, template.id, index)
}

/** Names everyone, in order. This is the quick half of the work; `makeNpc` can then go in slices. */
export function enlist(
  members: readonly Member[],
  { seed, naming }: NpcOptions,
  posting: Posting,
): Conscript[] {
  const namer = new Namer(posting.taken, posting.language)
  const enlisted = new Map<string, number>()
  return members.flatMap(({ template, count }) => {
    const first = enlisted.get(template.id) ?? 0
    enlisted.set(template.id, first + count)
    const species = template.sheet.build.species?.entry
    return Array.from({ length: count }, (_, at): Conscript => {
      const index = first + at
      const personal =
        naming === 'names' && species && namer.personal(species, diceFor('name', seed, template, index))
      return { template, index, name: personal || namer.numbered(template.name) }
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
  { campaignId, language }: Posting,
): Character<Sheet> {
  const [name, story] = [textIn(template.name, language), textIn(template.story, language)]
  return { ...newCharacter('halo', campaignId, sheet), ...template.inherited, name, story }
}

export function makeNpc(
  { template, index, name }: Conscript,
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
  return { ...characterFrom(template, sheet, posting), name, role: 'npc' }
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
  return { ...characterFrom(template, template.sheet, posting), role: 'template' }
}

/** "Standard lance 2" where there is already a "Standard lance 1". */
export function nextSquadName(name: Text, squads: readonly Squad[], language: Language): string {
  return new Namer(
    squads.map((squad) => squad.name),
    language,
  ).numbered(name)
}
