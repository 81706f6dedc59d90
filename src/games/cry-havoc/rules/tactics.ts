import { msg, type Label, type MessageKey } from '@/core/i18n/message'
import { animalsUnder } from './animals'
import { carries, hasRule, isElite, isLeader, isMounted, isPerson, missileWeapons, profileOf } from './figure'
import type { Subject } from './sheet'

export interface Prerequisite {
  label: Label
  met: boolean
}

type NeedId =
  Extract<MessageKey, `cry-havoc.need.${string}`> extends `cry-havoc.need.${infer Id}` ? Id : never

const isRegular = ({ sheet }: Subject): boolean => profileOf(sheet).status === 'regular'

/** What a sheet can answer. */
const NEEDS = {
  elite: isElite,
  regular: isRegular,
  regularOrElite: (it) => isRegular(it) || isElite(it),
  leader: ({ sheet }) => isLeader(sheet),
  onFoot: ({ sheet }) => isPerson(sheet) && !isMounted(sheet),
  rider: ({ sheet }) => isMounted(sheet) || hasRule(sheet, 'joust'),
  notHonourable: ({ sheet }) => !hasRule(sheet, 'honourable'),
  targe: ({ sheet }) => hasRule(sheet, 'targe'),
  polearm: ({ sheet }) => carries(sheet, 'polearm'),
  pike: ({ sheet }) => carries(sheet, 'pike'),
  polearmOrPike: ({ sheet }) => carries(sheet, 'polearm', 'pike'),
  crossbow: ({ sheet }) => carries(sheet, 'crossbow'),
  thrown: ({ sheet }) => carries(sheet, 'thrown'),
  missile: ({ sheet }) => missileWeapons(sheet).length > 0,
  noMissile: ({ sheet }) => missileWeapons(sheet).length === 0,
  shooter: ({ sheet }) => carries(sheet, 'bow', 'crossbow', 'sling'),
  bird: ({ sheet }) => profileOf(sheet).nature === 'bird' || animalsUnder(sheet, 'falconry').length > 0,
  musician: ({ sheet }) => hasRule(sheet, 'musician'),
  standardBearer: ({ sheet }) => hasRule(sheet, 'standardBearer'),
} satisfies Record<NeedId, (subject: Subject) => boolean>
export type Need = keyof typeof NEEDS

export function checkNeeds(needs: readonly Need[], subject: Subject): Prerequisite[] {
  return needs.map((need) => ({ label: msg(`cry-havoc.need.${need}`), met: NEEDS[need](subject) }))
}

export const allMet = (prerequisites: readonly Prerequisite[]): boolean =>
  prerequisites.every(({ met }) => met)

/** What one figure can do. What depends on the table (a charge, a height) is in each one's `.when` message. */
const TACTIC_NEEDS = {
  kneel: ['onFoot'],
  stun: [],
  jump: [],
  ferociousCharge: ['elite'],
  passingCharge: ['rider'],
  hamstring: ['notHonourable'],
  unbalance: [],
  push: [],
  duel: ['elite', 'noMissile'],
  polearmReach: ['polearm'],
  polearmOverAlly: ['polearm', 'elite'],
  trainedThrow: ['thrown'],
  chooseTarget: ['missile', 'elite'],
  crossbowLoader: ['crossbow'],
  aimedShot: ['crossbow', 'regular'],
  throughRanks: ['shooter'],
  dive: ['bird'],
  harass: ['bird'],
  allOut: ['bird'],
  rally: ['leader'],
} as const satisfies Record<string, readonly Need[]>

export type Tactic = keyof typeof TACTIC_NEEDS
export const TACTICS = Object.keys(TACTIC_NEEDS) as Tactic[]

export function tacticPrerequisites(tactic: Tactic, subject: Subject): Prerequisite[] {
  return checkNeeds(TACTIC_NEEDS[tactic], subject)
}

/** Those that anybody can use are left out. */
export function specialTactics(subject: Subject): Tactic[] {
  const isCommon = (tactic: Tactic): boolean =>
    TACTIC_NEEDS[tactic].every((need: Need) => need === 'onFoot' || need === 'notHonourable')
  return TACTICS.filter((tactic) => !isCommon(tactic) && allMet(tacticPrerequisites(tactic, subject)))
}
