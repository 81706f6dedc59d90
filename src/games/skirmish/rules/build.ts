import { mapValues, omit } from 'es-toolkit/object'
import { copyOf, type Copy, type Listed } from '@/core/catalogue/entry'
import { correctCopy } from '@/core/catalogue/updates'
import { findListed } from '@/core/catalogue/pack'
import type { NewId } from '@/core/data/zod'
import type { Profile, SkirmishCatalogue, SkirmishEntry, Weapon } from './entries'
import { freshState, MAX_WEAPONS, vehicleOf, withState, type Carried, type Sheet } from './sheet'
import type { Mount } from './vocabulary'

function issuedTo(profile: Profile): [Mount, string[]][] {
  if (profile.kind === 'soldier') return [['hand', profile.weapons]]
  return [
    ['turret', profile.turretWeapons],
    ['hull', profile.hullWeapons],
  ]
}

export function mountsOf(sheet: Sheet): [Mount, ...Mount[]] {
  const vehicle = vehicleOf(sheet)
  if (!vehicle) return ['hand']
  return vehicle.turret ? ['turret', 'hull'] : ['hull']
}

/** Where it really is: a vehicle that has no turret carries everything on its hull. */
export function mountOf(sheet: Sheet, { mount }: Pick<Carried, 'mount'>): Mount {
  const mounts = mountsOf(sheet)
  return mounts.includes(mount) ? mount : (mounts.at(-1) ?? mount)
}

/** The turret's weapons, then the hull's. */
export function byMount(sheet: Sheet): Carried[] {
  return mountsOf(sheet).flatMap((mount) => sheet.weapons.filter((it) => mountOf(sheet, it) === mount))
}

export function addWeapon(sheet: Sheet, copy: Copy<Weapon>, uid: string, mount = mountsOf(sheet)[0]): Sheet {
  if (sheet.weapons.length >= MAX_WEAPONS) return sheet
  const weapon = { ...copy, uid, mount: mountOf(sheet, { mount }), recovered: false }
  return { ...sheet, weapons: [...sheet.weapons, weapon] }
}

export function changeWeapon(sheet: Sheet, uid: string, change: (weapon: Carried) => Carried): Sheet {
  return { ...sheet, weapons: sheet.weapons.map((it) => (it.uid === uid ? change(it) : it)) }
}

export function removeWeapon(sheet: Sheet, uid: string): Sheet {
  const weapons = sheet.weapons.filter((it) => it.uid !== uid)
  return withState({ ...sheet, weapons }, { weapons: omit(sheet.state.weapons, [uid]) })
}

export function editProfile(
  sheet: Sheet,
  field: string,
  value: unknown,
  catalogue?: SkirmishCatalogue,
): Sheet {
  return { ...sheet, profile: correctCopy(sheet.profile, field, value, catalogue) }
}

/** A fresh figure with the profile's weapons. One that the catalogue lacks is passed over. */
export function sheetWith(profile: Copy<Profile>, catalogue: SkirmishCatalogue, newId: NewId): Sheet {
  let sheet: Sheet = { profile, weapons: [], adjustments: [], state: freshState() }
  for (const [mount, ids] of issuedTo(profile.entry)) {
    for (const id of ids) {
      const weapon = findListed(catalogue, id, 'weapon')
      if (weapon) sheet = addWeapon(sheet, copyOf(weapon), newId(), mount)
    }
  }
  return sheet
}

export function sheetFromProfile(listed: Listed<Profile>, catalogue: SkirmishCatalogue, newId: NewId): Sheet {
  return sheetWith(copyOf(listed), catalogue, newId)
}

/** The key of the profile among a sheet's copies. A weapon's is its uid. */
const PROFILE_KEY = ':profile'

export function copiesOf({ profile, weapons }: Sheet): [key: string, copy: Copy<SkirmishEntry>][] {
  return [[PROFILE_KEY, profile], ...weapons.map((it): [string, Carried] => [it.uid, it])]
}

export function replaceCopy(
  sheet: Sheet,
  key: string,
  { entry, origin, edited }: Copy<SkirmishEntry>,
): Sheet {
  if (entry.kind !== 'weapon') return { ...sheet, profile: { entry, origin, edited } }
  return changeWeapon(sheet, key, (weapon) => ({ ...weapon, entry, origin, edited }))
}

/** Another profile, with its own weapons. Wounds and adjustments stay, unless a soldier becomes a vehicle or the reverse. */
export function withProfile(
  sheet: Sheet,
  profile: Copy<Profile>,
  catalogue: SkirmishCatalogue,
  newId: NewId,
): Sheet {
  const fresh = sheetWith(profile, catalogue, newId)
  if (profile.entry.kind !== sheet.profile.entry.kind) return fresh
  return { ...fresh, adjustments: sheet.adjustments, state: { ...sheet.state, weapons: {} } }
}

/** Full magazines, and every grenade and shell. */
export function resupplied(sheet: Sheet): Sheet {
  return withState(sheet, { weapons: mapValues(sheet.state.weapons, (it) => ({ ...it, spent: 0, used: 0 })) })
}

export function hasFired({ state }: Sheet): boolean {
  return Object.values(state.weapons).some(({ spent, used }) => spent + used > 0)
}
