import type { Entry, Listed } from '@/core/catalogue/entry'
import type { Catalogue } from '@/core/catalogue/pack'
import type { Ruleset } from '@/core/explain/ruleset'
import type { Text } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'

export interface ReadyFigure<Sheet = unknown> {
  /** Its character's id, when another sheet of the band has to name it. */
  id?: string
  /** Figures of one name are numbered. */
  name: Text
  sheet: Sheet
}

export interface ReadyBand<Sheet = unknown> {
  name: Text
  budget?: number
  /** The leader first. */
  figures: ReadyFigure<Sheet>[]
}

/** What a miniatures game provides. A figure is a character, and a band is one of its campaign's squads. */
export interface BandRules<Sheet = unknown, Rules extends Ruleset = Ruleset, E extends Entry = Entry> {
  /** The kinds of entry that figures are made from. */
  profileKinds: readonly string[]
  fromProfile(profile: Listed<E>, catalogue: Catalogue<E>, newId: NewId): Sheet
  /** In points. Without it, bands have no budget. */
  cost?(sheet: Sheet, rules: Rules): number
  readyMade(catalogue: Catalogue<E>, newId: NewId): ReadyBand<Sheet>[]
}
