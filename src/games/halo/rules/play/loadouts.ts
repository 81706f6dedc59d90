import { produce } from 'immer'
import { followShield } from '@/games/halo/rules/energy-shields'
import type { Loadout, Sheet } from '@/games/halo/rules/sheet'

/** Keeps where everything is now under a name, in the place of the loadout with that uid if there is one. */
export function saveLoadout(sheet: Sheet, uid: string, name: string): Sheet {
  const places = Object.fromEntries(
    sheet.build.items.map(({ uid: item, place, mountedOn }) => [item, { place, mountedOn }]),
  )
  return produce(sheet, ({ build }) => {
    const index = build.loadouts.findIndex((loadout) => loadout.uid === uid)
    build.loadouts[index < 0 ? build.loadouts.length : index] = { uid, name, places }
  })
}

export function removeLoadout(sheet: Sheet, uid: string): Sheet {
  return produce(sheet, ({ build }) => {
    build.loadouts = build.loadouts.filter((loadout) => loadout.uid !== uid)
  })
}

/** An item acquired since the loadout was saved is no part of it, so it is stowed. */
export function wearLoadout(sheet: Sheet, { places }: Loadout): Sheet {
  const worn = produce(sheet, ({ build }) => {
    for (const item of build.items) {
      const { place, mountedOn } = places[item.uid] ?? { place: 'stowed', mountedOn: null }
      item.place = place
      item.mountedOn = mountedOn
    }
  })
  return followShield(sheet, worn)
}

export function isWorn(sheet: Sheet, loadout: Loadout): boolean {
  return wearLoadout(sheet, loadout) === sheet
}
