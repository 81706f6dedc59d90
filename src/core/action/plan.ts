import { sameData } from '@/core/data/hash'
import { event, type Report, type RuleEvent } from '@/core/dice/log'
import { run, type Step } from '@/core/dice/step'
import type { Explained } from '@/core/explain/explained'
import { msg, Refusal, type Label, type Message } from '@/core/i18n/message'

/** One way that an action can end. Its tone is from the side of whoever acts. */
export interface Chance {
  label: Label
  chance: number
  tone: 'good' | 'shield' | 'muted' | 'warn' | 'bad'
}

/** A modifier is shown with its sign. `prefix` goes before the number, as in "≤ 8" or "3D6 +2". */
export type Shown = Explained & { signed?: boolean; prefix?: string }

/** What carrying out a plan gives, besides the new state: entries for the log, oldest first. */
export interface Reported {
  reports: Report[]
}

/** An action as the user has stated it, before any die is rolled. Whatever changes a fight or a sheet in play is one. */
export interface Plan<State, Result extends Reported> {
  /** The state that it was made for. It is refused on any other. */
  basis: State
  title: Label
  /** What the undo history calls it, where its title would not do. */
  undoLabel?: Label
  /** It takes something away, so the way back is offered. */
  offersUndo?: boolean
  /** Why it cannot be done at all. */
  problem: Message | null
  /** The rules that it breaks, which the table can overrule. */
  unmet: Label[]
  reminders: RuleEvent[]
  numbers: Shown[]
  /** Exact, and adding up to 1; none where the screen has a finer view of them, or no die is rolled. */
  odds: Chance[]
  /** Only `carryOut` runs it. Without dice, it is the result itself. */
  play(): Step<Result> | Result
}

/** A sheet after a rule has run. */
export interface SheetMove<Sheet> extends Reported {
  sheet: Sheet
}
export type SheetPlan<Sheet> = Plan<Sheet, SheetMove<Sheet>>

export function planned<State, Result extends Reported>(
  basis: State,
  title: Label,
  parts: Pick<Plan<State, Result>, 'play'> & Partial<Plan<State, Result>>,
): Plan<State, Result> {
  return { basis, title, problem: null, unmet: [], reminders: [], numbers: [], odds: [], ...parts }
}

export function impossible<State>(basis: State, problem: Message): Plan<State, never> {
  const play = (): never => {
    throw new Refusal(problem)
  }
  return planned<State, never>(basis, problem, { problem, play })
}

/** The odds of what either works or does not. */
export const successOdds = (chance: number): Chance[] => [
  { label: msg('action.success'), chance, tone: 'good' },
  { label: msg('action.failure'), chance: 1 - chance, tone: 'muted' },
]

export const isAllowed = ({ problem, unmet }: Plan<unknown, Reported>): boolean =>
  problem === null && unmet.length === 0

export function refuseStale<State>({ basis }: Plan<State, Reported>, now: State): void {
  if (!sameData(basis, now)) throw new Refusal(msg('action.stale'))
}

function* played<Result extends Reported>(plan: Plan<unknown, Result>): Step<Result> {
  const started = plan.play()
  return 'reports' in started ? started : yield* started
}

/** The same plan, with one more change to what it gives. */
export function followedBy<State, Result extends Reported>(
  plan: Plan<State, Result>,
  change: (result: Result) => Result,
): Plan<State, Result> {
  return {
    ...plan,
    *play() {
      return change(yield* played(plan))
    },
  }
}

/** Refuses before any die what is stale, impossible, or forbidden and not overruled. The log keeps what was overruled. */
export function* carryOut<State, Result extends Reported>(
  plan: Plan<State, Result>,
  now: State,
  overruled = false,
): Step<Result> {
  const { title, problem, unmet } = plan
  refuseStale(plan, now)
  if (problem) throw new Refusal(problem)
  if (unmet.length > 0 && !overruled) throw new Refusal(msg('action.unmet', { unmet }))
  const result = yield* played(plan)
  if (unmet.length === 0) return result
  const [first = { title, roll: null, events: [] }, ...others] = result.reports
  const notes = unmet.map((rule) => event(msg('action.overruled', { rule }), 'user'))
  return { ...result, reports: [{ ...first, events: [...notes, ...first.events] }, ...others] }
}

/** What a plan would do if it were overruled, and every die showed its highest face. */
export function preview<State, Result extends Reported>(plan: Plan<State, Result>): Result {
  return run(carryOut({ ...plan, unmet: [] }, plan.basis), (sides) => sides)
}
