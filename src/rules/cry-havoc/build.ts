import { copyOf, type Listed } from '@/rules/core/entry'
import { findListed } from '@/rules/core/pack'
import type { CryHavocCatalogue, Profile } from './entries'
import { bareSheet, MAX_WEAPONS, withBuild, type Sheet } from './sheet'

/** A new figure, with what its profile carries. What the catalogue no longer has is left out. */
export function sheetFromProfile(listed: Listed<Profile>, catalogue: CryHavocCatalogue): Sheet {
  const { entry } = listed
  const weapons = entry.weapons.flatMap((id) => findListed(catalogue, id, 'weapon') ?? [])
  const mount = findListed(catalogue, entry.mount, 'mount')
  const animal = findListed(catalogue, entry.animal, 'profile')
  return withBuild(bareSheet(copyOf(listed)), {
    weapons: weapons.slice(0, MAX_WEAPONS).map(copyOf),
    mount: mount ? copyOf(mount) : null,
    animals: animal ? [{ ...copyOf(animal), count: entry.animalCount }] : [],
  })
}
