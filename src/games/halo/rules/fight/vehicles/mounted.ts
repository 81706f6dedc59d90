// A gunner fires a vehicle's weapons as if they were on the gunner's own sheet (H188).
import { hashOf } from '@/core/data/hash'
import { withFighter } from '@/core/fight/fight'
import { fighterOf } from '@/core/fight/fighters'
import { carrierOf } from '@/core/fight/seats'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { attachmentsOf, inUse, stateOf, withItemState } from '@/games/halo/rules/items'
import type { Build, Item, Sheet } from '@/games/halo/rules/sheet'
import { gunnerOf } from './crew'
import { magazinesFor } from '@/games/halo/rules/ammunition'

/** Each lent item, with the vehicle's own. */
const originals = new WeakMap<Item, Item>()
// Figures and odds are remembered by the identity of a build and a sheet, so the same pair must give the same one.
const builds = new WeakMap<Build, WeakMap<Build, Build>>()
const sheets = new WeakMap<Sheet, WeakMap<Sheet, Sheet>>()

function remembered<Key extends object>(
  kept: WeakMap<Key, WeakMap<Key, Key>>,
  gunner: Key,
  vehicle: Key,
  make: () => Key,
): Key {
  const byVehicle = kept.get(gunner) ?? new WeakMap<Key, Key>()
  const made = byVehicle.get(vehicle) ?? make()
  kept.set(gunner, byVehicle.set(vehicle, made))
  return made
}

export const isMounted = (item: Item): boolean => originals.has(item)

/** Two sheets may use the same uid. */
const lentUid = (uid: string): string => hashOf(['mounted', uid])

function lent(item: Item): Item {
  const copy: Item = {
    ...item,
    uid: lentUid(item.uid),
    mountedOn: item.mountedOn && lentUid(item.mountedOn),
    place: 'equipped',
    entry: { ...item.entry, weight: 0 },
  }
  originals.set(copy, item)
  return copy
}

function armedBuild(own: Build, vehicle: Sheet): Build {
  const weapons = inUse(vehicle, 'weapon')
  const parts = weapons.flatMap((it) => [it, ...attachmentsOf(vehicle, it), ...magazinesFor(vehicle, it)])
  const items = [...new Set(parts)].map(lent)
  const adjustments = weapons.flatMap(({ uid }) =>
    vehicle.build.adjustments
      .filter(({ figure }) => figure === `attack:${uid}` || figure === `damage:${uid}`)
      .map((it) => ({ ...it, figure: it.figure.replace(uid, lentUid(uid)) })),
  )
  return { ...own, items: [...items, ...own.items], adjustments: [...own.adjustments, ...adjustments] }
}

function armedSheet(own: Sheet, vehicle: Sheet): Sheet {
  const build = remembered(builds, own.build, vehicle.build, () => armedBuild(own.build, vehicle))
  return build.items.reduce(
    (sheet, item) => {
      const original = originals.get(item)
      return original ? withItemState(sheet, item, stateOf(vehicle, original)) : sheet
    },
    { build, state: own.state },
  )
}

/** The vehicle whose weapons a figure works. */
export function gunnedBy(fight: HaloFight, fighter: HaloFighter): HaloFighter | undefined {
  const vehicle = carrierOf(fight, fighter)
  return vehicle && !vehicle.sheet.state.dead && gunnerOf(fight, vehicle)?.id === fighter.id
    ? vehicle
    : undefined
}

/** A figure as it attacks: a gunner has the vehicle's weapons first. Store its sheet with `withArmedSheet` alone. */
export function armed(fight: HaloFight, id: string): HaloFighter {
  const fighter = fighterOf(fight, id)
  const vehicle = gunnedBy(fight, fighter)
  if (!vehicle) return fighter
  const make = (): Sheet => armedSheet(fighter.sheet, vehicle.sheet)
  return { ...fighter, sheet: remembered(sheets, fighter.sheet, vehicle.sheet, make) }
}

/** Stores what became of an armed figure's sheet. Rounds spent and heat go back to the vehicle. */
export function withArmedSheet(fight: HaloFight, id: string, sheet: Sheet): HaloFight {
  const fighter = fighterOf(fight, id)
  const vehicle = carrierOf(fight, fighter)
  const mounted = sheet.build.items.filter(isMounted)
  if (!vehicle || mounted.length === 0) return withFighter(fight, id, { sheet })
  const fired = mounted.reduce(
    (hull, item) => withItemState(hull, originals.get(item) ?? item, stateOf(sheet, item)),
    vehicle.sheet,
  )
  const items = Object.entries(sheet.state.items).filter(([uid]) => !mounted.some((it) => it.uid === uid))
  const own = { build: fighter.sheet.build, state: { ...sheet.state, items: Object.fromEntries(items) } }
  return withFighter(withFighter(fight, vehicle.id, { sheet: fired }), id, { sheet: own })
}
