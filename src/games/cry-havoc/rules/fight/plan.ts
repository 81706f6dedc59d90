import { explain, term, type Explained, type Term } from '@/core/explain/explained'
import type { Move } from '@/core/fight/fight'
import { event, type Roll, type RuleEvent } from '@/core/dice/log'
import { msg, Refusal, type Label, type Message } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Source } from '@/core/explain/source'
import { die, type Step } from '@/core/dice/step'
import type { Tick } from '@/core/explain/ticks'
import type { Rules, TableKey } from '@/games/cry-havoc/rules/ruleset'
import {
  checkNeeds,
  tacticPrerequisites,
  type Need,
  type Prerequisite,
  type Tactic,
} from '@/games/cry-havoc/rules/tactics'
import { isActive, isOnTable, type HavocFighter, type HavocFight } from './state'
import { words, type Words } from './words'

export const D10 = 10
export const FACES = Array.from({ length: D10 }, (_, index) => index + 1)

export type HavocMove = Move<HavocFight>

/** One way that an action can end. Its tone is from the side of whoever acts. */
export interface Odds {
  label: Label
  chance: number
  tone: 'good' | 'shield' | 'muted' | 'warn' | 'bad'
}

/** A modifier is shown with its sign. */
export type Shown = Explained & { signed?: boolean }

/** An action as the user has stated it, before any die is rolled. */
export interface Plan {
  title: Label
  /** Why it cannot be done at all. */
  problem: Message | null
  /** The rules that it breaks, which the user can overrule. */
  unmet: Label[]
  reminders: RuleEvent[]
  numbers: Shown[]
  /** Exact, and adding up to 1; none when no die is rolled. */
  odds: Odds[]
  /** Without dice, it is the move itself. */
  play(): Step<HavocMove> | HavocMove
}

export function planned(title: Label, parts: Pick<Plan, 'play'> & Partial<Plan>): Plan {
  return { title, problem: null, unmet: [], reminders: [], numbers: [], odds: [], ...parts }
}

export function impossible(why: Words<'problem.'>, params?: Message['params']): Plan {
  const problem = words(`problem.${why}`, params)
  const play = (): never => {
    throw new Refusal(problem)
  }
  return planned(problem, { problem, play })
}

/** Refuses before any die what is impossible, or forbidden and not overruled. The log keeps what was overruled. */
export function* carryOut(plan: Plan, overruled = false): Step<HavocMove> {
  if (plan.problem) throw new Refusal(plan.problem)
  if (plan.unmet.length > 0 && !overruled) throw new Refusal(words('problem.unmet', { unmet: plan.unmet }))
  const started = plan.play()
  const { fight, reports } = 'fight' in started ? started : yield* started
  const notes = plan.unmet.map((rule) => event(words('event.overruled', { rule }), 'user'))
  return {
    fight,
    reports: reports.map((it, index) => (index > 0 ? it : { ...it, events: [...notes, ...it.events] })),
  }
}

/** For lists in which a line is there only if something holds. */
export const listed = <T>(...items: (T | false | null | undefined)[]): T[] =>
  items.filter((it): it is T => it !== false && it !== null && it !== undefined)

export const namesOf = (figures: readonly HavocFighter[]): string[] => figures.map(({ name }) => name)

export const absent = (figures: readonly HavocFighter[]): Plan | undefined => {
  const figure = figures.find((it) => !isOnTable(it))
  return figure && impossible('absent', { name: figure.name })
}

export const broken = (why: Words<'unmet.'>, figures: readonly HavocFighter[]): Label[] =>
  figures.length > 0 ? [words(`unmet.${why}`, { names: namesOf(figures) })] : []

export const inactive = (figures: readonly HavocFighter[]): Label[] =>
  broken(
    'inactive',
    figures.filter((it) => !isActive(it)),
  )

export const missing = (prerequisites: readonly Prerequisite[]): Label[] =>
  prerequisites.flatMap(({ label, met }) => (met ? [] : label))

/** The places of a formation that nobody fills. */
export const unfilled = (posts: readonly Prerequisite[]): Label[] =>
  missing(posts).map((post) => words('unmet.post', { post }))

/** What each figure's sheet lacks for a tactic, or of a list of needs. */
export function lacking(wanted: Tactic | Need[], figures: readonly HavocFighter[], rules: Rules): Label[] {
  return figures.flatMap(({ name, sheet }) => {
    const subject = { sheet, rules }
    const needs = missing(
      Array.isArray(wanted) ? checkNeeds(wanted, subject) : tacticPrerequisites(wanted, subject),
    )
    return needs.length > 0 ? words('unmet.needs', { name, needs }) : []
  })
}

export const valueOf = (rules: Rules, key: TableKey): number => rules.tables[key].value

/** A figure of the rule tables, under its own name. */
export const figureTerm = (rules: Rules, key: TableKey, times = 1): Term =>
  tableTerm(rules, key, msg(`cry-havoc.table.${key}`), times)

export const userTerm = (amount: number): Term | false =>
  amount !== 0 && term(words('term.user'), amount, 'user')

export const numberOf = (name: Words<'number.'>, topic: string, terms: Term[]): Shown => ({
  ...explain({ label: words(`number.${name}`), topic }, terms),
  signed: name === 'die' || name === 'shift',
})

export function tickOf<Id extends Words<'tick.'>>(
  id: Id,
  source: Source,
  rest: Partial<Tick<Id>> = {},
): Tick<Id> {
  const name: Words<'tick.'> = id
  return { id, label: words(`tick.${name}`), source, ...rest }
}

export const d10 = (purpose: Label): Step<number> => die(D10, purpose)

export function rolled(
  face: number,
  { terms, value }: Pick<Explained, 'terms' | 'value'>,
  rest: Partial<Roll> = {},
): Roll {
  return { sides: D10, face, terms, total: face + value, target: null, success: null, typed: false, ...rest }
}

/** Adds up the chances of the outcomes that read the same, keeping the first one's place. */
export function merged(odds: readonly Odds[]): Odds[] {
  const byLabel = new Map<string, Odds>()
  for (const it of odds) {
    const key = JSON.stringify(it.label)
    byLabel.set(key, { ...it, chance: it.chance + (byLabel.get(key)?.chance ?? 0) })
  }
  return [...byLabel.values()].filter(({ chance }) => chance > 0)
}

export const overFaces = (outcome: (face: number) => Omit<Odds, 'chance'>): Odds[] =>
  merged(FACES.map((face) => ({ ...outcome(face), chance: 1 }))).map((it) => ({
    ...it,
    chance: it.chance / D10,
  }))

/** The chance of each number of successes, from none up, among independent tries. */
export function successCounts(chances: readonly number[]): number[] {
  return chances.reduce(
    (counts, chance) =>
      [...counts, 0].map((it, count) => it * (1 - chance) + (counts[count - 1] ?? 0) * chance),
    [1],
  )
}
