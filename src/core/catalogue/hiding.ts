import * as z from 'zod'
import type { Hiding } from '@/core/campaign/campaign'
import { idSchema, storedObject } from '@/core/data/zod'
import { STARTER_PACK_ID } from '@/core/game/game'
import type { Listed } from './entry'
import type { Catalogue } from './pack'

const MAX_KINDS = 100

export const hidingSchema = storedObject({
  kinds: z.array(z.string().max(80)).max(MAX_KINDS),
  entries: z.record(idSchema, z.boolean()),
})

export const NOTHING_HIDDEN: Hiding = { kinds: [], entries: {} }

const isHiddenByKind = ({ kinds }: Hiding, { packId, entry }: Listed): boolean =>
  packId === STARTER_PACK_ID && kinds.includes(entry.kind)

export function withHiding(catalogue: Catalogue, hiding: Hiding | undefined): Catalogue {
  if (!hiding) return catalogue
  const marked = (listed: Listed): Listed =>
    (hiding.entries[listed.entry.id] ?? isHiddenByKind(hiding, listed)) ? { ...listed, hidden: true } : listed
  return new Map([...catalogue].map(([id, listed]) => [id, marked(listed)]))
}

export function hideEntry(hiding: Hiding, listed: Listed, hidden: boolean): Hiding {
  const { [listed.entry.id]: former, ...others } = hiding.entries
  const isException = hidden !== isHiddenByKind(hiding, listed)
  return { ...hiding, entries: isException ? { ...others, [listed.entry.id]: hidden } : others }
}

/** It speaks for each starter entry of these kinds, so their exceptions go. */
export function hideKinds(
  hiding: Hiding,
  kinds: readonly string[],
  hidden: boolean,
  catalogue: Catalogue,
): Hiding {
  const isCovered = (listed: Listed | undefined): boolean =>
    listed?.packId === STARTER_PACK_ID && kinds.includes(listed.entry.kind)
  return {
    kinds: [...hiding.kinds.filter((kind) => !kinds.includes(kind)), ...(hidden ? kinds : [])],
    entries: Object.fromEntries(
      Object.entries(hiding.entries).filter(([id]) => !isCovered(catalogue.get(id))),
    ),
  }
}
