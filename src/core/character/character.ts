import type { Casting } from '@/core/campaign/cast'

/** What a character has in any game, around the sheet that its game defines. */
export interface Character<Sheet = unknown> extends Casting {
  game: string
  campaignId: string
  name: string
  player: string
  portraitId: string | null
  story: string
  notes: string
  sheet: Sheet
}
