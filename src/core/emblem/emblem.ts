import type { Field } from './fields'
import type { Figure } from './figures'
import type { Mark } from './marks'

/** What a game says of a sheet, for the emblem that stands in for a portrait. */
export interface Likeness {
  /** Its species. */
  figure: Figure
  /** Its faction, as a pattern and as a colour. */
  field: Field
  accent: string
  /** Its role. */
  mark: Mark | null
}

/** The id sets apart those of one likeness. A roster's summary is one. */
export interface Emblem {
  id: string
  likeness: Likeness
}

export const PLAIN_LIKENESS: Likeness = { figure: 'person', field: 'horizon', accent: 'slate', mark: null }

interface Likener {
  likeness(sheet: unknown): Likeness
}

export function emblemOf(game: Likener, id: string, { sheet }: { sheet: unknown }): Emblem {
  return { id, likeness: game.likeness(sheet) }
}

/** A character keeps its emblem in a fight. */
export function fighterEmblem(
  game: Likener,
  fighter: { id: string; characterId: string | null; sheet: unknown },
): Emblem {
  return emblemOf(game, fighter.characterId ?? fighter.id, fighter)
}
