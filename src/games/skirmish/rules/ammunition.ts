import { clamp } from 'es-toolkit/math'
import { planned, type SheetMove, type SheetPlan } from '@/core/action/plan'
import { msg } from '@/core/i18n/message'
import type { Weapon } from './entries'
import { freshWeapon, withState, type Carried, type Sheet, type WeaponState } from './sheet'

/** `rounds` are used one at a time: grenades, arrows, shells. */
type Feed = 'none' | 'magazine' | 'rounds'

function feedOf({ category }: Weapon): Feed {
  if (category === 'melee') return 'none'
  return category === 'firearm' ? 'magazine' : 'rounds'
}

export interface Ammunition {
  feed: Feed
  /** What can be fired without reloading: the magazine's points, or all the rounds. */
  left: number
  capacity: number
  spares: number
  maxSpares: number
}

export function weaponState({ state }: Sheet, uid: string): WeaponState {
  return state.weapons[uid] ?? freshWeapon()
}

export function withWeaponState(sheet: Sheet, uid: string, changes: Partial<WeaponState>): Sheet {
  const weapons = { ...sheet.state.weapons, [uid]: { ...weaponState(sheet, uid), ...changes } }
  return withState(sheet, { weapons })
}

export function ammunitionOf(sheet: Sheet, { uid, entry }: Carried): Ammunition {
  const feed = feedOf(entry)
  const { spent, used } = weaponState(sheet, uid)
  const none = { feed, left: 0, capacity: 0, spares: 0, maxSpares: 0 }
  if (feed === 'none' || entry.magazines === 0) return none
  if (feed === 'rounds')
    return { ...none, left: Math.max(0, entry.magazines - used), capacity: entry.magazines }
  const { capacity } = entry
  const maxSpares = entry.magazines - 1
  return {
    feed,
    left: Math.max(0, capacity - spent),
    capacity,
    spares: Math.max(0, maxSpares - used),
    maxSpares,
  }
}

const goneFrom = (most: number, left: number): number => most - clamp(left, 0, most)

export function setLeft(sheet: Sheet, weapon: Carried, left: number): Sheet {
  const { feed, capacity } = ammunitionOf(sheet, weapon)
  if (feed === 'none') return sheet
  return withWeaponState(sheet, weapon.uid, {
    [feed === 'rounds' ? 'used' : 'spent']: goneFrom(capacity, left),
  })
}

export function setSpares(sheet: Sheet, weapon: Carried, spares: number): Sheet {
  const { feed, maxSpares } = ammunitionOf(sheet, weapon)
  return feed === 'magazine'
    ? withWeaponState(sheet, weapon.uid, { used: goneFrom(maxSpares, spares) })
    : sheet
}

/** Takes magazine points or rounds, down to none. */
export function spend(sheet: Sheet, weapon: Carried, amount: number): Sheet {
  return setLeft(sheet, weapon, ammunitionOf(sheet, weapon).left - amount)
}

export function canReload(sheet: Sheet, weapon: Carried): boolean {
  const { left, capacity, spares } = ammunitionOf(sheet, weapon)
  return spares > 0 && left < capacity
}

/** What was left in the old magazine goes with it. */
export function reload(sheet: Sheet, weapon: Carried): Sheet {
  if (!canReload(sheet, weapon)) return sheet
  return withWeaponState(sheet, weapon.uid, { spent: 0, used: weaponState(sheet, weapon.uid).used + 1 })
}

/** Outside a fight, where it takes no manoeuvre. */
export function planSheetReload(sheet: Sheet, weapon: Carried): SheetPlan<Sheet> {
  const title = msg('common.labelled', { label: weapon.entry.name, value: msg('skirmish.sheet.reload') })
  return planned<Sheet, SheetMove<Sheet>>(sheet, title, {
    play: () => ({ sheet: reload(sheet, weapon), reports: [] }),
  })
}
