import type { Copy } from '@/core/catalogue/entry'
import type { Catalogue } from '@/core/catalogue/pack'
import { correctCopy } from '@/core/catalogue/updates'
import { msg, Refusal } from '@/core/i18n/message'
import { MAX_ANIMALS, type CryHavocEntry, type Mount, type Profile, type Weapon } from './entries'
import { MAX_WEAPONS, withBuild, withState, type Sheet } from './sheet'

export type CopyKey = 'profile' | 'mount' | `weapon-${number}` | `animal-${number}`
type AnyCopy = Copy<CryHavocEntry>

export function copiesOf({ build }: Sheet): [CopyKey, AnyCopy][] {
  return [
    ['profile', build.profile],
    ...(build.mount ? [['mount', build.mount] as [CopyKey, AnyCopy]] : []),
    ...build.weapons.map((copy, index): [CopyKey, AnyCopy] => [`weapon-${index}`, copy]),
    ...build.animals.map((copy, index): [CopyKey, AnyCopy] => [`animal-${index}`, copy]),
  ]
}

export const findCopy = (sheet: Sheet, key: string): AnyCopy | undefined =>
  copiesOf(sheet).find(([it]) => it === key)?.[1]

/** `copy` is of the kind that the key holds. */
export function replaceCopy(sheet: Sheet, key: string, copy: Copy): Sheet {
  const { profile, mount, weapons, animals } = sheet.build
  const at = <C extends Copy>(own: CopyKey, old: C): C => (own === key ? { ...old, ...copy } : old)
  return withBuild(sheet, {
    profile: at('profile', profile),
    mount: mount && at('mount', mount),
    weapons: weapons.map((it, index) => at(`weapon-${index}`, it)),
    animals: animals.map((it, index) => at(`animal-${index}`, it)),
  })
}

export function editField(
  sheet: Sheet,
  key: CopyKey,
  field: string,
  value: unknown,
  catalogue?: Catalogue,
): Sheet {
  const copy = findCopy(sheet, key)
  return copy ? replaceCopy(sheet, key, correctCopy(copy, field, value, catalogue)) : sheet
}

/** A new mount is fresh, and ridden. */
export function setMount(sheet: Sheet, mount: Copy<Mount> | null): Sheet {
  const companionMount = mount !== null && sheet.build.companionMount
  return withState(withBuild(sheet, { mount, companionMount }), { dismounted: false, mountHealth: 'healthy' })
}

export function removeCopy(sheet: Sheet, key: CopyKey): Sheet {
  if (key === 'mount') return setMount(sheet, null)
  return withBuild(sheet, {
    weapons: sheet.build.weapons.filter((_, index) => key !== `weapon-${index}`),
    animals: sheet.build.animals.filter((_, index) => key !== `animal-${index}`),
  })
}

function checkRoom(count: number, limit: number): void {
  if (count > limit) throw new Refusal(msg('problem.list.max', { limit }))
}

/** A second weapon of one kind would change nothing. */
export function addWeapon(sheet: Sheet, weapon: Copy<Weapon>): Sheet {
  const { weapons } = sheet.build
  if (weapons.some(({ entry }) => entry.id === weapon.entry.id)) return sheet
  checkRoom(weapons.length + 1, MAX_WEAPONS)
  return withBuild(sheet, { weapons: [...weapons, weapon] })
}

export function setAnimalCount(sheet: Sheet, index: number, count: number): Sheet {
  checkRoom(count, MAX_ANIMALS)
  const animals = sheet.build.animals.map((it, at) => (at === index ? { ...it, count } : it))
  return withBuild(sheet, { animals })
}

export function addAnimal(sheet: Sheet, animal: Copy<Profile>, count = 1): Sheet {
  const { animals } = sheet.build
  const index = animals.findIndex(({ entry }) => entry.id === animal.entry.id)
  const owned = animals[index]
  if (owned) return setAnimalCount(sheet, index, owned.count + count)
  checkRoom(Math.max(count, animals.length + 1), MAX_ANIMALS)
  return withBuild(sheet, { animals: [...animals, { ...animal, count }] })
}
