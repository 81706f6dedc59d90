import type { Ruleset } from '@/core/explain/ruleset'
import type { Text } from '@/core/i18n/text'
import type { Organisation } from './cast'
import type { Hiding } from '@/core/catalogue/hiding'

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
