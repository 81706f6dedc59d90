import * as z from 'zod'
import { idSchema, storedObject } from '@/core/data/zod'
import { MAX_NAME_LENGTH, MAX_PROSE_LENGTH } from '@/core/i18n/text'

export const PAGE_KINDS = ['place', 'lore', 'evening', 'other'] as const
export type PageKind = (typeof PAGE_KINDS)[number]

const MAX_PORTRAIT_BASE64_LENGTH = 4_000_000
/** Enough for a map's. */
export const MAX_PICTURE_BASE64_LENGTH = 32_000_000

const ownedShape = { game: idSchema, campaignId: idSchema, name: z.string().max(MAX_NAME_LENGTH) }

/** A campaign's free writing, in Markdown. */
export const pageSchema = storedObject({
  ...ownedShape,
  kind: z.enum(PAGE_KINDS),
  text: z.string().max(MAX_PROSE_LENGTH),
  /** The players may read it, which makes it a handout. */
  handout: z.boolean(),
})
export type Page = z.infer<typeof pageSchema>

export const imageShape = {
  mime: z.enum(['image/jpeg', 'image/png']),
  base64: z.base64().max(MAX_PORTRAIT_BASE64_LENGTH),
}

/** A picture that a campaign's texts can show, or that lies under a map. It goes wherever they go. */
export const pictureSchema = storedObject({
  ...ownedShape,
  ...imageShape,
  base64: z.base64().max(MAX_PICTURE_BASE64_LENGTH),
})
export type Picture = z.infer<typeof pictureSchema>
