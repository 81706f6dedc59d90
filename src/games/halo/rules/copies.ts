import { produce } from 'immer'
import type { Copy } from '@/core/catalogue/entry'
import { correctCopy } from '@/core/catalogue/updates'
import { sameData } from '@/core/data/hash'
import { strandedMagazines } from './ammunition'
import { followShield } from './energy-shields'
import type { HaloCatalogue, HaloEntry } from './entries'
import { IDENTITY_KINDS, type Sheet } from './sheet'

/** Names one of a character's copies: an identity slot, or a uid. */
export type CopyKey = string

export function copiesOf({ build, state }: Sheet): [CopyKey, Copy<HaloEntry>][] {
  const identity = IDENTITY_KINDS.flatMap((kind): [CopyKey, Copy<HaloEntry>][] =>
    build[kind] ? [[kind, build[kind]]] : [],
  )
  const lists = [...build.skills, ...build.talents, ...build.items, ...state.conditions]
  return [...identity, ...lists.map((copy): [CopyKey, Copy<HaloEntry>] => [copy.uid, copy])]
}

export function findCopy(sheet: Sheet, key: CopyKey): Copy<HaloEntry> | undefined {
  return copiesOf(sheet).find(([found]) => found === key)?.[1]
}

export function keyOfEntry(sheet: Sheet, id: string): CopyKey | undefined {
  return copiesOf(sheet).findLast(([, { entry }]) => entry.id === id)?.[0]
}

function withCopy(sheet: Sheet, key: CopyKey, { entry, origin, edited }: Copy<HaloEntry>): Sheet {
  return produce(sheet, (draft) => {
    const copy = findCopy(draft, key)
    if (copy) Object.assign(copy, { entry, origin, edited })
  })
}

/** A weapon whose calibre changes takes its magazines along (H52). */
export function replaceCopy(
  sheet: Sheet,
  key: CopyKey,
  copy: Copy<HaloEntry>,
  catalogue?: HaloCatalogue,
): Sheet {
  const [before, after] = [findCopy(sheet, key)?.entry, copy.entry]
  const next = followShield(sheet, withCopy(sheet, key, copy))
  if (before?.kind !== 'weapon' || after.kind !== 'weapon' || sameData(before.calibre, after.calibre))
    return next
  return strandedMagazines(next, after, before.calibre).reduce(
    (so, magazine) => withCopy(so, magazine.uid, correctCopy(magazine, 'calibre', after.calibre, catalogue)),
    next,
  )
}

export function editField(
  sheet: Sheet,
  key: CopyKey,
  field: string,
  value: unknown,
  catalogue?: HaloCatalogue,
): Sheet {
  const copy = findCopy(sheet, key)
  return copy ? replaceCopy(sheet, key, correctCopy(copy, field, value, catalogue), catalogue) : sheet
}
