import { withFighter, type FightReport } from '@/core/fight/fight'
import { fightReport } from '@/core/fight/fighters'
import { event, type Roll } from '@/core/dice/log'
import type { Label, Params } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { withState, type State } from '@/games/cry-havoc/rules/sheet'
import {
  figuresIn,
  idsOf,
  type Arena,
  type HavocFighter,
  type Flow,
  type HavocFight,
  type Owed,
  type Status,
} from './state'
import { words, type Words } from './words'

/** A fight in the course of one action, with what there is to say of it. The fight it starts from is not changed. */
export class MoveBuilder implements Arena {
  readonly before: HavocFight
  readonly rules: Rules
  readonly reports: FightReport[] = []
  fight: HavocFight

  constructor({ fight, rules }: Arena) {
    this.before = this.fight = fight
    this.rules = rules
  }

  /** The figure as it is by now. */
  now(figure: HavocFighter): HavocFighter {
    return figuresIn(this.fight, [figure.id])[0] ?? figure
  }

  mark(figure: HavocFighter, changes: Partial<Status>): void {
    this.fight = withFighter(this.fight, figure.id, { status: { ...this.now(figure).status, ...changes } })
  }

  turnCounter(figure: HavocFighter, changes: Partial<State>): void {
    this.fight = withFighter(this.fight, figure.id, { sheet: withState(this.now(figure).sheet, changes) })
  }

  setFlow(changes: Partial<Flow>): void {
    this.fight = { ...this.fight, flow: { ...this.fight.flow, ...changes } }
  }

  owe(kind: Owed['kind'], cause: HavocFighter, figures: readonly HavocFighter[]): void {
    if (figures.length === 0) return
    this.settle(kind, figures)
    this.setFlow({ owed: [...this.fight.flow.owed, { kind, causeId: cause.id, ids: idsOf(figures) }] })
  }

  /** The users say who takes a test, so one made by any of those who owed it is done. */
  settle(kind: Owed['kind'], figures: readonly HavocFighter[]): void {
    const isDone = (it: Owed): boolean => it.kind === kind && figures.some(({ id }) => it.ids.includes(id))
    this.setFlow({ owed: this.fight.flow.owed.filter((it) => !isDone(it)) })
  }

  /** Opens an entry of the log. */
  report(title: Label, figures: readonly HavocFighter[], roll: Roll | null = null): void {
    this.reports.push(fightReport(figures, title, [], roll))
  }

  /** Adds a line to the open entry, about a figure if it has one. */
  tell(figure: HavocFighter | null, what: Words<'event.'>, source: Source, params: Params = {}): void {
    const report = this.reports.at(-1)
    if (!report) throw new Error('No entry is open')
    report.events.push(
      event(words(`event.${what}`, figure ? { name: figure.name, ...params } : params), source),
    )
    if (figure && !report.fighterIds?.includes(figure.id)) report.fighterIds?.push(figure.id)
    if (figure?.hidden) report.secret = true
  }
}
