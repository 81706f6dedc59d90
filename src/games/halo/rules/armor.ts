import { sourceOf } from '@/core/catalogue/entry'
import { adjustmentTerms, bringTo, ignore, term, type Explained, type Term } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { bonusTerm } from './characteristics'
import { hasHandicap } from './handicaps'
import { inUse, stateOf } from './items'
import { derive, effectTerms } from './modifiers'
import { perOutfit } from './outfit'
import type { Item, Sheet } from './sheet'
import { ARMOR_CATEGORIES, ARMOR_CLASSES, type ArmorCategory } from './vocabulary'

const BOOK = 'book:I.3.1'

export type ArmorClassKind = (typeof ARMOR_CLASSES)[number]

const DEXTERITY_FACTORS = { none: 3, light: 2, medium: 1, heavy: 0.5 }

/** The heaviest category worn, however worn down it is (H4). */
export const armorCategory = perOutfit((sheet: Sheet): ArmorCategory | 'none' => {
  const worn = inUse(sheet, 'armor').map(({ entry }) => entry.armorCategory)
  return ARMOR_CATEGORIES.findLast((category) => worn.includes(category)) ?? 'none'
})

export function wearOf(sheet: Sheet, armor: Item<'armor'>): number {
  return Math.min(armor.entry.bonus, stateOf(sheet, armor).wear)
}

/** Every layer worn, less what explosions took off it. */
const armorTerms = perOutfit((sheet: Sheet): Term[] => {
  return inUse(sheet, 'armor').flatMap((armor) => {
    const { name, bonus } = armor.entry
    const layer = term(name, bonus, sourceOf(armor.entry, 'bonus'))
    const wear = wearOf(sheet, armor)
    return wear === 0 ? [layer] : [layer, term(msg('halo.term.wear', { name }), -wear, 'book:I.4.5')]
  })
})

function dexterityTerms(sheet: Sheet): Term[] {
  const dexterity = bonusTerm(sheet, 'dexterity')
  const category = armorCategory(sheet)
  if (category === 'medium') return [dexterity]
  const value = Math.ceil(dexterity.amount * DEXTERITY_FACTORS[category])
  return [dexterity, bringTo(value, [dexterity], msg(`halo.term.dexterity.${category}`), BOOK)]
}

/** Keeps every term in view but counts only the highest. */
export function bestOnly(terms: Term[]): Term[] {
  const best = terms.toSorted((a, b) => b.amount - a.amount)[0]
  return terms.map((next) => (next === best ? next : ignore(next, msg('halo.ignored.notBest'))))
}

/** A hand shield needs an arm (H34). */
export function isArmless(sheet: Sheet): boolean {
  return hasHandicap(sheet, 'leftArm', 'heavy') && hasHandicap(sheet, 'rightArm', 'heavy')
}

function handShieldTerms(sheet: Sheet): Term[] {
  return bestOnly(
    inUse(sheet, 'handShield').map(({ entry }) => term(entry.name, entry.bonus, sourceOf(entry, 'bonus'))),
  )
}

function ignoreIf(condition: boolean, terms: Term[], why: Label): Term[] {
  return condition ? terms.map((next) => ignore(next, why)) : terms
}

export interface Exposure {
  touch: boolean
  unaware: boolean
}

type Against = ArmorClassKind | 'both'

function workOutArmorClass(sheet: Sheet, against: Against, armless: boolean): Explained {
  const touch = against === 'touch' || against === 'both'
  const unaware = against === 'unaware' || against === 'both'
  const applies = { normal: true, touch, unaware }
  const [kind = 'normal', ...inherited] = ARMOR_CLASSES.filter((it) => applies[it]).reverse()
  const shields = ignoreIf(armless, handShieldTerms(sheet), msg('halo.ignored.armless'))
  const reactive = [...dexterityTerms(sheet), ...shields]
  const label = msg(`halo.armorClass.${kind}`)
  return derive(sheet, { label, topic: 'armorClass', figure: `armorClass:${kind}`, min: 0 }, [
    ...ignoreIf(touch, armorTerms(sheet), msg('halo.ignored.touch')),
    ...ignoreIf(unaware, reactive, msg('halo.ignored.unaware')),
    ...effectTerms(sheet, 'armorClass'),
    ...inherited.flatMap((it) => adjustmentTerms(sheet.build.adjustments, `armorClass:${it}`)),
  ])
}

// Wounds are no part of an outfit, so each case has its own memory.
const withArms = perOutfit((sheet: Sheet, against: Against) => workOutArmorClass(sheet, against, false))
const withoutArms = perOutfit((sheet: Sheet, against: Against) => workOutArmorClass(sheet, against, true))

/** A plain sum (H3), without cover: one of the three on a profile, or against an attack that is both. */
export function armorClass(sheet: Sheet, against: ArmorClassKind | Exposure = 'normal'): Explained {
  const armorClassAgainst = isArmless(sheet) ? withoutArms : withArms
  if (typeof against === 'string') return armorClassAgainst(sheet, against)
  if (against.touch) return armorClassAgainst(sheet, against.unaware ? 'both' : 'touch')
  return armorClassAgainst(sheet, against.unaware ? 'unaware' : 'normal')
}

const soakAgainst = perOutfit((sheet: Sheet, touch: boolean): Explained => {
  return derive(sheet, { label: msg('halo.soak'), topic: 'damage', figure: 'soak', min: 0 }, [
    ...ignoreIf(touch, armorTerms(sheet), msg('halo.ignored.touch')),
    bonusTerm(sheet, 'endurance'),
    ...effectTerms(sheet, 'soak'),
  ])
})

/** What comes off a shot's damage (I.4.5). */
export function soak(sheet: Sheet, touch = false): Explained {
  return soakAgainst(sheet, touch)
}
