import * as z from 'zod'
import { missionSchema, type Mission } from '@/core/campaign/cast'
import type { Pack } from '@/core/catalogue/pack'
import type { Character } from '@/core/character/character'
import { idSchema, storedObject } from '@/core/data/zod'

/**
 * Writing that was deleted from inside a record, or would be written over, and so leaves no tombstone of its own.
 * The record exists for as long as that writing is in the bin.
 */
export type Scrap = {
  game: string
  /** The campaign or the pack that it was in. */
  ownerId: string
} &
  /** `place` is its index among its campaign's missions. */
  (
    | { kind: 'mission'; mission: Mission; place: number }
    /** A pack of only the entries and decks that were deleted together. */
    | { kind: 'entries'; pack: Pack }
    | { kind: 'draft'; draft: Character }
  )

export function scrapSchema(pack: z.ZodType<Pack>, draft: z.ZodType<Character>): z.ZodType<Scrap> {
  const shape = { game: idSchema, ownerId: idSchema }
  return z.discriminatedUnion('kind', [
    storedObject({ ...shape, kind: z.literal('mission'), mission: missionSchema, place: z.int().min(0) }),
    storedObject({ ...shape, kind: z.literal('entries'), pack }),
    storedObject({ ...shape, kind: z.literal('draft'), draft }),
  ])
}
