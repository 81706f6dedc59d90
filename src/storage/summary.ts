import type { Character } from '@/core/character/character'
import type { Persona } from '@/core/character/persona'
import type { Emblem } from '@/core/emblem/emblem'
import type { Glance } from '@/core/game/game'

type Kept =
  'campaignId' | 'name' | 'player' | 'portraitId' | 'role' | 'squadId' | 'tags' | 'favourite' | 'archived'

/** What the roster reads. It is a cache: anything here can be rebuilt from the records. */
export interface Summary
  extends Glance, Emblem, Pick<Character, Kept>, Pick<Persona, 'occupation' | 'attitude' | 'status'> {
  /** Tells the generator which lines of its tables are in use. See `lineKeysOf`. */
  lineKeys: string
  sortKey: string
  /** The ruleset and the app version that it was worked out with. */
  stamp: string
}
