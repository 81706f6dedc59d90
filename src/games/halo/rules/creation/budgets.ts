import { sum } from 'es-toolkit/math'
import { msg, type Label } from '@/core/i18n/message'
import type { NewId } from '@/core/data/zod'
import { talentUnmet } from '@/games/halo/rules/advancement/eligibility'
import type { Kit } from '@/games/halo/rules/entries'
import type { Sheet } from '@/games/halo/rules/sheet'
import { suits } from '@/games/halo/rules/suitability'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import type { Draft, Setting, Stage } from './draft'
import { allegianceFrom } from './origins'
import { planOf, type Plan } from './plan'

const BUDGET_STAGES = {
  points: 'scores',
  skillLevels: 'abilities',
  talents: 'abilities',
  items: 'kit',
} as const

export interface Budget {
  id: keyof typeof BUDGET_STAGES
  spent: number
  allowed: number
}

/** A rule of creation that is broken, and the stage at which it can be mended. */
export interface Breach {
  stage: Stage
  message: Label
}

/** Leaving something behind does not pay for something else. */
function unitsAdded(kit: Kit, issued: Kit): number {
  const units = (lines: Kit, id: string): number =>
    sum(lines.map((line) => (line.id === id ? line.quantity : 0)))
  return sum(
    [...new Set(kit.map(({ id }) => id))].map((id) => Math.max(0, units(kit, id) - units(issued, id))),
  )
}

/** Rolled scores answer to the dice, not to a budget (H71). */
export function budgetsOf(plan: Plan, { rules }: Setting): Budget[] {
  const budget = (id: Budget['id'], spent: number): Budget => ({
    id,
    spent,
    allowed: rules.tables[`creation.${id}`].value,
  })
  const points = sum(Object.values(plan.points).map((value) => Math.max(0, value)))
  return [
    ...(plan.draft.method === 'rolled' ? [] : [budget('points', points)]),
    budget('skillLevels', sum(Object.values(plan.skills))),
    budget('talents', plan.talents.length),
    budget('items', unitsAdded(plan.kit, plan.origins.career?.kit ?? [])),
  ]
}

function originBreaches({ origins }: Plan): Breach[] {
  return (['species', 'career'] as const).flatMap((stage) => {
    const entry = origins[stage]
    if (!entry || suits(entry, allegianceFrom(origins))) return []
    return { stage, message: msg(`halo.breach.${stage}`, { name: entry.name }) }
  })
}

function scoreBreaches({ draft, points }: Plan, { rules }: Setting): Breach[] {
  if (draft.method === 'rolled') return []
  const allowed = rules.tables['creation.pointsOnOne'].value
  return CHARACTERISTICS.filter((key) => points[key] > allowed).map((key) => ({
    stage: 'scores',
    message: msg('halo.breach.pointsOnOne', {
      name: msg(`halo.characteristic.${key}`),
      spent: points[key],
      allowed,
    }),
  }))
}

function abilityBreaches({ sheet, talents }: Plan, { rules, catalogue }: Setting): Breach[] {
  const allowed = rules.tables['creation.highestSkill'].value
  return [
    ...sheet.build.skills
      .filter(({ level }) => level > allowed)
      .map(({ entry, level }) => msg('halo.breach.highestSkill', { name: entry.name, level, allowed })),
    ...sheet.build.talents
      .filter(({ entry }) => talents.includes(entry.id))
      .flatMap(({ entry }) => talentUnmet(sheet, entry, catalogue)),
  ].map((message) => ({ stage: 'abilities', message }))
}

export function breachesOf(plan: Plan, setting: Setting): Breach[] {
  const overspent = budgetsOf(plan, setting)
    .filter(({ spent, allowed }) => spent > allowed)
    .map(({ id, spent, allowed }) => ({
      stage: BUDGET_STAGES[id],
      message: msg('halo.breach.budget', { name: msg(`halo.budget.${id}`), spent, allowed }),
    }))
  return [
    ...originBreaches(plan),
    ...overspent,
    ...scoreBreaches(plan, setting),
    ...abilityBreaches(plan, setting),
  ]
}

export function setBreaches(sheet: Sheet, breaches: Label[]): Sheet {
  return { ...sheet, build: { ...sheet.build, breaches } }
}

/** The finished sheet, which lists the rules that it broke. */
export function sheetFromDraft(draft: Draft, setting: Setting, newId: NewId): Sheet {
  const plan = planOf(draft, setting, newId)
  return setBreaches(
    plan.sheet,
    breachesOf(plan, setting).map(({ message }) => message),
  )
}
