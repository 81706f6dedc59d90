import { clamp } from 'es-toolkit/math'
import type { Explained, Term } from '@/core/explain/explained'
import type { FightReport } from '@/core/fight/fight'
import { areEnemies, fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Step } from '@/core/dice/step'
import { impossible, planned } from '@/core/action/plan'
import { recordOf } from '@/core/data/objects'
import { scoreOf } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { RANKS, type Rank } from '@/games/skirmish/rules/vocabulary'
import { acted, isArmor, isEngaged, isFighting, isSteady, isVehicle } from './figures'
import {
  MAX_COUNT,
  type SkirmishFight,
  type SkirmishFighter,
  type SkirmishMove,
  type SkirmishPlan,
  type Status,
} from './state'
import { surroundingsOf } from './map/morale'
import { shiftStress, stressOrder, type Whereabouts } from './stress'
import { ownModifier, rollTest, chanceOf, shownTest, type Test } from './test'
import { MORALE_COUNTS } from './charts'

/** Figures that test together: a squad, or a team that the user has split off. */
export interface Group {
  key: string
  members: [SkirmishFighter, ...SkirmishFighter[]]
}

export function groupKey({ sideId, groupId, status }: SkirmishFighter): string {
  return `${sideId}/${status.team > 0 ? status.team : `squad-${groupId ?? ''}`}`
}

/** Its fallen are members still. @internal */
export function groupOf({ fighters }: SkirmishFight, fighter: SkirmishFighter): Group {
  const key = groupKey(fighter)
  const [first = fighter, ...others] = fighters.filter((it) => groupKey(it) === key)
  return { key, members: [first, ...others] }
}

/** Those that have anyone left to test. */
export function groupsOf(fight: SkirmishFight): Group[] {
  const byKey = new Map(fight.fighters.filter(isFighting).map((it) => [groupKey(it), it]))
  return [...byKey.values()].map((it) => groupOf(fight, it))
}

export const hasTested = ({ members }: Group): boolean =>
  members.some(({ status }) => status.acted.includes('morale'))

export const REASONS = ['targeted', 'enemyClose', 'armorClose', 'stressed'] as const
export type Reason = (typeof REASONS)[number]

/** The reasons to test that need no tape measure, and those that the map gives. */
function knownReasons(fight: SkirmishFight, { members }: Group): Reason[] {
  const left = members.filter(isFighting)
  const { enemyClose, armorClose } = surroundingsOf(fight, members)
  const known: Record<Reason, boolean> = {
    targeted: members.some(({ status }) => status.targeted),
    enemyClose: enemyClose || left.some(({ id }) => isEngaged(fight, id)),
    armorClose,
    stressed: left.some(({ status }) => status.stress > 0),
  }
  return REASONS.filter((it) => known[it])
}

const rankOf = ({ sheet }: SkirmishFighter): Rank => sheet.profile.entry.rank
const moraleOf = ({ sheet }: SkirmishFighter, rules: Rules): Explained => ({
  ...scoreOf(sheet, rules, 'morale'),
  topic: 'morale',
})

/** The fight knows that it must test, and it has yet to. */
export const owesTest = (fight: SkirmishFight, group: Group): boolean =>
  !hasTested(group) && knownReasons(fight, group).length > 0

export const groupsDue = (fight: SkirmishFight): Group[] =>
  groupsOf(fight).filter((it) => owesTest(fight, it))

/** The senior steady leader; without one, whoever has the highest M. */
export function testerOf({ members }: Group, rules: Rules): SkirmishFighter {
  const seniority = (it: SkirmishFighter): number => (isSteady(it) ? RANKS.indexOf(rankOf(it)) : 0)
  const [best = members[0]] = members
    .filter(isFighting)
    .sort((a, b) => seniority(b) - seniority(a) || moraleOf(b, rules).value - moraleOf(a, rules).value)
  return best
}

export type MoraleCounts = Record<(typeof MORALE_COUNTS)[number], number>

/** Soldiers are counted in the group; armour and the enemy's losses, over the whole table. */
function knownCounts(fight: SkirmishFight, { members }: Group): MoraleCounts {
  const isLost = (it: SkirmishFighter): boolean => it.status.wasSteady && !isSteady(it)
  const ranked = (list: SkirmishFighter[], rank: Rank): number =>
    list.filter((it) => rankOf(it) === rank).length
  const enemies = fight.fighters.filter((it) => areEnemies(fight, members[0], it))
  const armor = fight.fighters.filter((it) => isArmor(it) && !enemies.includes(it))
  const soldiers = members.filter((it) => !isVehicle(it))
  const [steady, lost] = [soldiers.filter(isSteady), soldiers.filter(isLost)]
  const enemiesLost = enemies.filter((it) => !isVehicle(it) && isLost(it))
  return {
    steady: steady.length,
    ncos: ranked(steady, 'nco'),
    officers: ranked(steady, 'officer'),
    armor: armor.filter(isSteady).length,
    enemiesLost: enemiesLost.length,
    enemyOfficersLost: ranked(enemiesLost, 'officer'),
    enemyArmorLost: enemies.filter((it) => isArmor(it) && isLost(it)).length,
    friendsLost: lost.length,
    officersLost: ranked(lost, 'officer'),
    armorLost: armor.filter(isLost).length,
    explosions: Math.max(...members.map(({ status }) => status.explosions)),
  }
}

const recountsOf = ({ members }: Group): Status['recounts'] =>
  members.map(({ status }) => status.recounts).find((it) => Object.keys(it).length > 0) ?? {}

/** The fight's own counts, as the table has corrected them this turn. */
export function moraleCounts(fight: SkirmishFight, group: Group): MoraleCounts {
  const [known, recounts] = [knownCounts(fight, group), recountsOf(group)]
  return recordOf(MORALE_COUNTS, (key) => clamp(known[key] + (recounts[key] ?? 0), 0, MAX_COUNT))
}

/** The difference is kept, so that what happens later in the turn still counts. */
export function recounted(
  fight: SkirmishFight,
  group: Group,
  key: keyof MoraleCounts,
  count: number,
): SkirmishFight {
  const recounts = { ...recountsOf(group), [key]: count - knownCounts(fight, group)[key] }
  return group.members.reduce((next, { id }) => withStatus(next, id, { recounts }), fight)
}

export function moraleTerm(key: keyof MoraleCounts, count: number, rules: Rules): Term {
  const times = key === 'steady' ? Math.floor(count / rules.tables['morale.steadyCount'].value) : count
  const label = msg('common.labelled', { label: msg(`skirmish.count.${key}`), value: count })
  return tableTerm(rules, `morale.${key}`, label, times)
}

const moraleTerms = (counts: MoraleCounts, rules: Rules): Term[] =>
  MORALE_COUNTS.map((key) => moraleTerm(key, counts[key], rules)).filter(({ amount }) => amount !== 0)

/** A group's test as the table states it. */
export interface MoraleCheck extends Whereabouts {
  /** Any of its members. */
  memberId: string
  reasons: Reason[]

  extra: number
}

export function plainCheck(fight: SkirmishFight, memberId: string): MoraleCheck {
  const group = groupOf(fight, fighterOf(fight, memberId))
  const { nearArmor, leaderless } = surroundingsOf(fight, group.members)
  return { memberId, reasons: knownReasons(fight, group), extra: 0, nearArmor, leaderless, chosen: [] }
}

export function groupTest(fight: SkirmishFight, check: MoraleCheck, rules: Rules): Test {
  const group = groupOf(fight, fighterOf(fight, check.memberId))
  const modifiers = moraleTerms(moraleCounts(fight, group), rules)
  return {
    score: moraleOf(testerOf(group, rules), rules),
    modifiers: [...modifiers, ...ownModifier(check.extra)],
  }
}

function* resolveMorale(
  before: SkirmishFight,
  group: Group,
  check: MoraleCheck,
  rules: Rules,
): Step<SkirmishMove> {
  const test = groupTest(before, check, rules)
  const title = msg('skirmish.morale.test')
  const roll = yield* rollTest(test, title)
  const margin = roll.total - test.score.value
  const marked = group.members.reduce((fight, { id }) => acted(fight, id, 'morale'), before)
  const { fight, reports } = shiftStress(marked, stressOrder(group.members, check, rules), margin)
  const outcome = msg(margin > 0 ? 'skirmish.log.stress' : 'skirmish.log.calm', { count: Math.abs(margin) })
  const report = fightReport([testerOf(group, rules)], title, [event(outcome, 'book:Moral')], roll)
  return { fight, reports: [report, ...reports] }
}

export function planMorale(fight: SkirmishFight, check: MoraleCheck, rules: Rules): SkirmishPlan {
  const group = groupOf(fight, fighterOf(fight, check.memberId))
  if (!group.members.some(isFighting)) return impossible(fight, msg('skirmish.problem.nobody'))
  if (!Number.isInteger(check.extra)) return impossible(fight, msg('skirmish.problem.number'))
  const { phase } = fight.flow
  const test = groupTest(fight, check, rules)
  return planned(fight, msg('skirmish.morale.test'), {
    unmet: [
      phase !== 'morale' && msg('skirmish.unmet.phase', { phase: msg(`skirmish.phase.${phase}`) }),
      check.reasons.length === 0 && msg('skirmish.unmet.noReason'),
      hasTested(group) && msg('skirmish.unmet.tested'),
    ].filter((label) => label !== false),
    numbers: [shownTest(test)],
    odds: [
      { label: msg('skirmish.morale.holds'), chance: chanceOf(test), tone: 'good' },
      { label: msg('skirmish.morale.wavers'), chance: 1 - chanceOf(test), tone: 'bad' },
    ],
    play: () => resolveMorale(fight, group, check, rules),
  })
}

/** One figure's own M, with its group's modifiers. */
export function figureTest(fight: SkirmishFight, id: string, rules: Rules): Test {
  const fighter = fighterOf(fight, id)
  return {
    score: moraleOf(fighter, rules),
    modifiers: moraleTerms(moraleCounts(fight, groupOf(fight, fighter)), rules),
  }
}

/** A test of nerve that hands out no stress: `roll.success` is its answer. */
export function* testMorale(fight: SkirmishFight, id: string, rules: Rules): Step<FightReport> {
  const title = msg('skirmish.morale.test')
  return fightReport([fighterOf(fight, id)], title, [], yield* rollTest(figureTest(fight, id, rules), title))
}
