import type { Ruleset } from '@/core/explain/ruleset'
import type { Text } from '@/core/i18n/text'
import type { Organisation } from './cast'

export interface Campaign<Rules extends Ruleset = Ruleset> extends Organisation {
  game: string
  name: Text
  /** The packs stacked over the game's starter pack, lowest first. */
  packIds: string[]
  hidden?: Hiding
  ruleset: Rules
  /** What the GM has ticked on the party screen. */
  party?: { absentIds: string[]; secretRolls: boolean }
  /** Only in a file, when it holds all of the campaign rather than what a few characters need. */
  whole?: boolean
}

/** What a campaign does not offer. The rules still find it by its id or its role. */
export interface Hiding {
  /** The kinds whose starter entries are hidden. One that another pack replaces is no longer the starter's. */
  kinds: string[]
  /** The exceptions, by id: true is hidden, false is offered. */
  entries: Record<string, boolean>
}
