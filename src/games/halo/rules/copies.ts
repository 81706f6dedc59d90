import { produce } from 'immer'
import { editCopy, type Copy } from '@/core/catalogue/entry'
import type { HaloEntry } from './entries'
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

export function replaceCopy(sheet: Sheet, key: CopyKey, { entry, origin, edited }: Copy<HaloEntry>): Sheet {
  return produce(sheet, (draft) => {
    const copy = findCopy(draft, key)
    if (copy) Object.assign(copy, { entry, origin, edited })
  })
}

export function editField(sheet: Sheet, key: CopyKey, field: string, value: unknown): Sheet {
  const copy = findCopy(sheet, key)
  return copy ? replaceCopy(sheet, key, editCopy(copy, field, value)) : sheet
}
