import { sumBy } from 'es-toolkit/math'
import type { Character } from '@/core/character/character'
import { stemOf } from '@/core/i18n/numbering'
import type { Text } from '@/core/i18n/text'
import type { Sheet } from '@/games/halo/rules/sheet'

/** What NPCs are copied from: one of the app's, or any character. */
export interface Template {
  id: string
  source: 'house' | 'user'
  name: Text
  story: Text
  occupation: Text
  sheet: Sheet
  /** The same character under other arms, which variation may pick instead. */
  variants: Sheet[]
  /** What each copy gets besides its sheet and its story. */
  inherited: Partial<Pick<Character, 'portraitId' | 'notes' | 'gmNotes' | 'tags' | 'persona'>>
}

/** So many of one template. */
export interface Member {
  template: Template
  count: number
}

/** The first NPC of its first member leads it. */
export interface SquadRecipe {
  id: string
  name: Text
  members: Member[]
}

export const COUNT_RANGE = { min: 1, max: 1000 }

export function templateFrom(id: string, character: Character<Sheet>): Template {
  const { name, story, sheet, portraitId, notes, gmNotes, tags, persona } = character
  return {
    id,
    source: 'user',
    name,
    story,
    occupation: persona?.occupation || stemOf(name),
    sheet,
    variants: [],
    inherited: { portraitId, notes, gmNotes, tags, ...(persona && { persona }) },
  }
}

export function headcount(members: readonly Member[]): number {
  return sumBy(members, ({ count }) => count)
}
