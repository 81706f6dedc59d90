import { term, type Term } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { situational } from './modifiers'
import type { Handicap, Sheet } from './sheet'
import type { BodyPart } from './vocabulary'

const BOOK = 'book:I.3.2'
const HEAD_PENALTIES = { light: -1, heavy: -3 }
const ARMS = ['leftArm', 'rightArm'] as const
type Arm = (typeof ARMS)[number]

export const LIMBS = {
  head: 'head',
  leftArm: 'arm',
  rightArm: 'arm',
  torso: 'torso',
  leftLeg: 'leg',
  rightLeg: 'leg',
} as const satisfies Record<BodyPart, string>

export function handicapsOn(sheet: Sheet, part: BodyPart, severity?: Handicap['severity']): Handicap[] {
  return sheet.state.handicaps.filter((it) => it.part === part && (!severity || it.severity === severity))
}

export function hasHandicap(sheet: Sheet, part: BodyPart, severity?: Handicap['severity']): boolean {
  return handicapsOn(sheet, part, severity).length > 0
}

export function nameHandicap({ part, severity }: Pick<Handicap, 'part' | 'severity'>): Label {
  return msg('halo.handicap', {
    severity: msg(`halo.thresholdEffect.${severity}`),
    part: msg(`halo.bodyPart.${part}`),
  })
}

export function describeHandicap({ part, severity }: Pick<Handicap, 'part' | 'severity'>): Label {
  return msg(`halo.handicapEffect.${LIMBS[part]}.${severity}`)
}

export function headTerms(sheet: Sheet): Term[] {
  return handicapsOn(sheet, 'head').map((it) => term(nameHandicap(it), HEAD_PENALTIES[it.severity], BOOK))
}

function usableArms(sheet: Sheet): Arm[] {
  return ARMS.filter((arm) => !hasHandicap(sheet, arm, 'heavy'))
}

function penaltiesOn(sheet: Sheet, arms: readonly Arm[]): Term[] {
  return arms.flatMap((arm) => handicapsOn(sheet, arm, 'light')).map((it) => term(nameHandicap(it), -1, BOOK))
}

/** A one-armed action uses the lead arm, or the other once that one is useless. */
export function armTerms(sheet: Sheet, arms: number): Term[] {
  if (arms === 0) return []
  if (arms === 2) return penaltiesOn(sheet, ARMS)
  const usable = usableArms(sheet)
  return penaltiesOn(sheet, usable.includes(sheet.build.leadArm) ? [sheet.build.leadArm] : usable)
}

/** For a bare characteristic test, where only the player knows whether an arm is involved. */
export function possibleArmTerms(sheet: Sheet): Term[] {
  return penaltiesOn(sheet, ARMS).map((penalty) => situational(penalty, msg('halo.when.armInvolved')))
}

export function armUnmet(sheet: Sheet, arms: number): Label[] {
  return usableArms(sheet).length < arms ? [msg('halo.obstacle.arms', { arms })] : []
}

/** Actions lost each turn; the player picks which (H27). */
export function actionsLost(sheet: Sheet): number {
  return hasHandicap(sheet, 'torso', 'heavy') ? 1 : 0
}
