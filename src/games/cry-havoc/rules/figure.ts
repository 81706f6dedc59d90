import type { Profile, Weapon } from './entries'
import type { Sheet, Subject } from './sheet'
import {
  GRADES,
  MISSILE_CATEGORIES,
  STATUSES,
  type Grade,
  type MissileCategory,
  type SpecialRule,
  type Status,
  type WeaponCategory,
} from './vocabulary'

export const profileOf = ({ build }: Sheet): Profile => build.profile.entry

export const hasRule = (sheet: Sheet, rule: SpecialRule): boolean =>
  profileOf(sheet).specialRules.includes(rule)

export const isPerson = (sheet: Sheet): boolean => profileOf(sheet).nature === 'person'
export const isAlive = ({ state }: Sheet): boolean => state.health !== 'dead'

/** In the saddle now. */
export function isMounted({ build, state }: Sheet): boolean {
  return build.mount !== null && !state.dismounted && state.mountHealth !== 'dead'
}

export function weaponsOf({ build }: Sheet, ...categories: WeaponCategory[]): Weapon[] {
  const weapons = build.weapons.map(({ entry }) => entry)
  return categories.length === 0 ? weapons : weapons.filter(({ category }) => categories.includes(category))
}

export const carries = (sheet: Sheet, ...categories: WeaponCategory[]): boolean =>
  weaponsOf(sheet, ...categories).length > 0

export const missileWeapons = (sheet: Sheet): Weapon[] => weaponsOf(sheet, ...MISSILE_CATEGORIES)

/** The category within which its marksmanship is balanced: an archer with a dagger is an archer. */
export const shooterCategory = (sheet: Sheet): MissileCategory | undefined =>
  MISSILE_CATEGORIES.find((category) => carries(sheet, category))

/** Has a grade and commands people with it, which a hunt master does not. */
export const isLeader = (sheet: Sheet): boolean =>
  profileOf(sheet).grade !== 'none' && !hasRule(sheet, 'huntMaster')

export type Standing = Status | Exclude<Grade, 'none'>

/** A counter has one letter: its grade's, or else its status's. */
function standingOf({ grade, status }: Profile): Standing {
  return grade === 'none' ? status : grade
}

const LETTERS: Record<Standing, string> = {
  regular: 'R',
  irregular: 'I',
  d: 'D',
  other: '',
  leader: 'L',
  captain: 'C',
  general: 'G',
}

/** As the text writes it: "R6", "L8". */
export const statusCode = (profile: Profile): string => `${LETTERS[standingOf(profile)]}${profile.morale}`

/** The status from which a figure of this letter is Elite, if any is. */
export function eliteFrom({ sheet, rules }: Subject): { morale: number; code: string } | null {
  const standing = standingOf(profileOf(sheet))
  if (standing === 'other') return null
  const morale = rules.tables[`elite.${standing}`].value
  return { morale, code: `${LETTERS[standing]}${morale}` }
}

export function isElite(subject: Subject): boolean {
  return profileOf(subject.sheet).morale >= (eliteFrom(subject)?.morale ?? Infinity)
}

/** What "R6" or "L8" says of a figure. A grade's letter leaves its status unsaid. */
export function readStatusCode(text: string): (Partial<Profile> & { morale: number }) | null {
  const [, letter = '', digits] = /^([RIDLCG])\s?(\d+)$/i.exec(text.trim()) ?? []
  if (!digits) return null
  const isWritten = (it: Standing | 'none'): boolean => it !== 'none' && LETTERS[it] === letter.toUpperCase()
  const status = STATUSES.find(isWritten)
  return { morale: Number(digits), grade: GRADES.find(isWritten) ?? 'none', ...(status && { status }) }
}
