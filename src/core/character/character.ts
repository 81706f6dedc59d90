import type { Casting } from '@/core/campaign/cast'
import type { Persona } from './persona'

/** What a character has in any game, around the sheet that its game defines. */
export interface Character<Sheet = unknown> extends Casting {
  game: string
  campaignId: string
  name: string
  player: string
  portraitId: string | null
  story: string
  notes: string
  persona?: Persona
  sheet: Sheet
}
