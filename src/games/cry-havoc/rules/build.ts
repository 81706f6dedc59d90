import { copyOf, type Copy, type Listed } from '@/core/catalogue/entry'
import { findListed } from '@/core/catalogue/pack'
import { setMount } from './copies'
import type { CryHavocCatalogue, Profile } from './entries'
import { bareSheet, MAX_WEAPONS, withBuild, type Sheet } from './sheet'

/** The figure with another profile, and what that one carries. What the catalogue no longer has is left out. */
export function withProfile(sheet: Sheet, profile: Copy<Profile>, catalogue: CryHavocCatalogue): Sheet {
  const { entry } = profile
  const weapons = [...new Set(entry.weapons)].flatMap((id) => findListed(catalogue, id, 'weapon') ?? [])
  const mount = findListed(catalogue, entry.mount, 'mount')
  const animal = findListed(catalogue, entry.animal, 'profile')
  return withBuild(setMount(sheet, mount ? copyOf(mount) : null), {
    profile,
    weapons: weapons.slice(0, MAX_WEAPONS).map(copyOf),
    animals: animal ? [{ ...copyOf(animal), count: entry.animalCount }] : [],
  })
}

export function sheetFromProfile(listed: Listed<Profile>, catalogue: CryHavocCatalogue): Sheet {
  const profile = copyOf(listed)
  return withProfile(bareSheet(profile), profile, catalogue)
}
