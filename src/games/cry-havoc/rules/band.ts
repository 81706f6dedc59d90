import { sumBy } from 'es-toolkit/math'
import type { Squad } from '@/core/campaign/cast'
import type { Explained } from '@/core/explain/explained'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { animalProblems } from './animals'
import { cost } from './cost'
import { hasRule, isAlive, isLeader, profileOf, shooterCategory } from './figure'
import { formationPrerequisites } from './formations'
import type { Rules } from './ruleset'
import { commandRadius } from './scores'
import type { Sheet } from './sheet'
import { GRADES, MISSILE_CATEGORIES, type MissileCategory } from './vocabulary'

export interface Member {
  id: string
  name: string
  sheet: Sheet
}

export interface Band extends Partial<Pick<Squad, 'leaderId' | 'budget'>> {
  members: readonly Member[]
  rules: Rules
}

export const living = ({ members }: Pick<Band, 'members'>): Member[] =>
  members.filter(({ sheet }) => isAlive(sheet))
const rankOf = ({ sheet }: Member): number => (isLeader(sheet) ? GRADES.indexOf(profileOf(sheet).grade) : 0)

export function pointsOf({ members, rules }: Band): number {
  return sumBy(members, ({ sheet }) => cost({ sheet, rules }).value)
}

/** The highest grade, then the best morale. */
function senior(band: Pick<Band, 'members'>): Member | undefined {
  const morale = ({ sheet }: Member): number => profileOf(sheet).morale
  const leaders = living(band).filter((it) => rankOf(it) > 0)
  return leaders.toSorted((a, b) => rankOf(b) - rankOf(a) || morale(b) - morale(a))[0]
}

/** The living figure that the user named, or else the one of highest grade. */
export function commanderOf(band: Pick<Band, 'members' | 'leaderId'>): Member | undefined {
  return living(band).find(({ id }) => id === band.leaderId) ?? senior(band)
}

export type Staff = Record<'leader' | 'musician' | 'standardBearer', Member>

/** Three different figures, around the commander if he can lead it. */
export function staffOf(band: Pick<Band, 'members' | 'leaderId'>): Staff | null {
  const members = living(band)
  const musicians = members.filter(({ sheet }) => hasRule(sheet, 'musician'))
  const bearers = members.filter(({ sheet }) => hasRule(sheet, 'standardBearer'))
  const byRank = members.toSorted((a, b) => rankOf(b) - rankOf(a))
  for (const leader of [commanderOf(band) ?? [], byRank].flat().filter((it) => rankOf(it) > 0)) {
    for (const musician of musicians.filter((it) => it !== leader)) {
      const standardBearer = bearers.find((it) => it !== leader && it !== musician)
      if (standardBearer) return { leader, musician, standardBearer }
    }
  }
  return null
}

export interface Balance {
  category: MissileCategory
  shooters: Member[]
  /** Must be 0. */
  sum: number
}

/** The dead still count: a band does not become unlawful by taking losses. */
export function marksmanshipBalances({ members }: Pick<Band, 'members'>): Balance[] {
  return MISSILE_CATEGORIES.map((category) => {
    const shooters = members.filter(({ sheet }) => shooterCategory(sheet) === category)
    return { category, shooters, sum: sumBy(shooters, ({ sheet }) => sheet.build.marksmanship) }
  }).filter(({ shooters }) => shooters.length > 0)
}

/** The rules that a band breaks. None stops it from being fielded. */
export function bandProblems(band: Band): Label[] {
  const [commander, highest] = [commanderOf(band), senior(band)]
  const excess = pointsOf(band) - (band.budget ?? Infinity)
  return [
    ...(excess > 0 ? [msg('cry-havoc.band.overBudget', { points: excess })] : []),
    ...(commander && highest && rankOf(highest) > rankOf(commander)
      ? [msg('cry-havoc.band.outranked', { name: commander.name, senior: highest.name })]
      : []),
    ...marksmanshipBalances(band)
      .filter(({ sum }) => sum !== 0)
      .map(({ category, sum }) =>
        msg('cry-havoc.band.unbalanced', { shooters: msg(`cry-havoc.band.shooters.${category}`), sum }),
      ),
    ...band.members.flatMap(({ name, sheet }) => animalProblems(sheet).map((value) => labelled(name, value))),
  ]
}

/** The commander's line and the staff's, each with its command radius or with what is missing. */
export function commandOf(band: Band): { label: Label; who: Label[]; radius: Explained | null }[] {
  const { members, rules } = band
  const [commander, staff] = [commanderOf(band), staffOf(band)]
  const sheets = members.map(({ sheet }) => sheet)
  const lacking = formationPrerequisites('staff', sheets, rules).flatMap(({ label, met }) =>
    met ? [] : label,
  )
  return [
    {
      label: msg('cry-havoc.band.commander'),
      who: [commander?.name ?? msg('cry-havoc.band.noCommander')],
      radius: commander ? commandRadius({ sheet: commander.sheet, rules }) : null,
    },
    {
      label: msg('cry-havoc.formation.staff'),
      who: staff
        ? Object.values(staff).map(({ name }) => name)
        : [msg('cry-havoc.sheet.missing', { what: lacking })],
      radius: staff && commandRadius({ sheet: staff.leader.sheet, rules }, true),
    },
  ]
}
