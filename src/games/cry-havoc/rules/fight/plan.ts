import { explain, term, type Explained, type Term } from '@/core/explain/explained'
import type { Move, FightPlan } from '@/core/fight/fight'
import { sameData } from '@/core/data/hash'
import type { Roll } from '@/core/dice/log'
import { msg, type Label, type Message } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { kindOfSource, type Source } from '@/core/explain/source'
import { die, type Step } from '@/core/dice/step'
import type { Tick } from '@/core/explain/ticks'
import { impossible, type Chance, type Shown } from '@/core/action/plan'
import type { Rules, TableKey } from '@/games/cry-havoc/rules/ruleset'
import {
  checkNeeds,
  tacticPrerequisites,
  type Need,
  type Prerequisite,
  type Tactic,
} from '@/games/cry-havoc/rules/tactics'
import { isActive, isOnTable, playingSide, type HavocFighter, type HavocFight, type Arena } from './state'
import { words, type Words } from './words'

export const D10 = 10
export const FACES = Array.from({ length: D10 }, (_, index) => index + 1)

export type HavocMove = Move<HavocFight>

export type HavocPlan = FightPlan<HavocFight>

export const cannot = ({ fight }: Arena, why: Words<'problem.'>, params?: Message['params']): HavocPlan =>
  impossible(fight, words(`problem.${why}`, params))

/** For lists in which a line is there only if something holds. */
export const listed = <T>(...items: (T | false | null | undefined)[]): T[] =>
  items.filter((it): it is T => it !== false && it !== null && it !== undefined)

export const namesOf = (figures: readonly HavocFighter[]): string[] => figures.map(({ name }) => name)

export const absent = (arena: Arena, figures: readonly HavocFighter[]): HavocPlan | undefined => {
  const figure = figures.find((it) => !isOnTable(it))
  return figure && cannot(arena, 'absent', { name: figure.name })
}

export const broken = (why: Words<'unmet.'>, figures: readonly HavocFighter[]): Label[] =>
  figures.length > 0 ? [words(`unmet.${why}`, { names: namesOf(figures) })] : []

export const inactive = (figures: readonly HavocFighter[]): Label[] =>
  broken(
    'inactive',
    figures.filter((it) => !isActive(it)),
  )

export const outOfTurn = ({ fight }: Arena, figures: readonly HavocFighter[]): Label[] =>
  broken(
    'outOfTurn',
    figures.filter(({ sideId }) => sideId !== playingSide(fight)),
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

/** A printed figure, used where the text does not say that it applies. */
export const byRuling = (source: Source): Source => (kindOfSource(source) === 'book' ? 'house' : source)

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
export function merged(odds: readonly Chance[]): Chance[] {
  const sums: Chance[] = []
  for (const { label, chance, tone } of odds) {
    const alike = sums.find((it) => sameData(it.label, label))
    if (alike) alike.chance += chance
    else sums.push({ label, chance, tone })
  }
  return sums.filter(({ chance }) => chance > 0)
}

export const overFaces = (outcome: (face: number) => Omit<Chance, 'chance'>): Chance[] =>
  merged(FACES.map((face) => ({ chance: 1, ...outcome(face) }))).map((it) => ({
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
