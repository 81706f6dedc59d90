import type { Character } from '@/core/character/character'
import type { Glance } from '@/core/game/game'

type Kept =
  'campaignId' | 'name' | 'player' | 'portraitId' | 'role' | 'squadId' | 'tags' | 'favourite' | 'archived'

/** What the roster reads. It is a cache: anything here can be rebuilt from the records. */
export interface Summary extends Glance, Pick<Character, Kept> {
  id: string
  sortKey: string
  /** The ruleset and the app version that it was worked out with. */
  stamp: string
}
