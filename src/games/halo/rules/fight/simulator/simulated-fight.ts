import { run, type Dice } from '@/core/dice/step'
import { testDie } from '@/games/halo/rules/abilities/second-die'
import type { Attack } from '@/games/halo/rules/fight/attack/attack'
import { hasAftermath, verdictAt } from '@/games/halo/rules/fight/attack/resolve'
import type { Arena, HaloFight } from '@/games/halo/rules/fight/state'
import type { Sheet } from '@/games/halo/rules/sheet'
import { MOST_ROUNDS, type Ending, type Result } from '@/simulator/rules/ending'
import { Budget, castOf, type Cast, type SimulatedFighter } from './simulated-fighter'
import type { Range } from './form'
import type { Preparation } from './kit'
import type { Option } from './options'
import { orderDraw } from './order'
import { chooseCounter, chooseOption, chooseTarget } from './tactic'
import { TurnOrder, type Turn } from './turn-order'

/** Beyond this many remembered situations, they are all forgotten, so that memory stays flat. */
const MOST_REMEMBERED = 100_000

/** Something that a figure did, in enough detail to play it again in the tracker. */
type Deed =
  | { kind: 'turn'; ids: string[] }
  | { kind: 'attack'; id: string; targetId: string; attack: Attack }
  | { kind: 'charge'; id: string; targetId: string }
  | { kind: Preparation['deed']; id: string; attack: Attack }

export interface Sources {
  /** The dice that the rules call for. */
  dice: Dice
  /** Those that pick targets. */
  lots: Dice
  witness?: (deed: Deed) => void
}

const canPlay = ({ fighting, surprised }: SimulatedFighter): boolean => fighting && !surprised

/**
 * Plays a fight to its end, from where it stands, as often as asked. Who plays next, what a turn allows and what an
 * attack does are asked once of the tracker's plans and rules, and remembered. A test carries out each deed there as
 * a plan, die for die.
 */
export class SimulatedFight {
  private readonly arena: Arena
  private readonly drawOrder
  private readonly freshTurn = new Budget([])
  private cast: Cast
  private turns: TurnOrder
  /** It changes only when a figure falls. */
  private result: Result = 'undecided'

  constructor(
    private readonly start: HaloFight,
    setting: Omit<Arena, 'newId'>,
    private readonly sources: Sources,
  ) {
    this.arena = { ...setting, newId: () => 'simulated' }
    this.drawOrder = orderDraw(start, setting.rules)
    this.cast = castOf(start, this.arena)
    this.turns = new TurnOrder(start, this.cast.figures, setting.rules)
  }

  play(): Ending<Sheet> & { figures: readonly SimulatedFighter[] } {
    const { start, sources, arena } = this
    if (this.cast.memory.size > MOST_REMEMBERED) {
      this.cast = castOf(start, arena)
      this.turns = new TurnOrder(start, this.cast.figures, arena.rules)
    }
    const { figures } = this.cast
    for (const figure of figures) {
      figure.reset()
      if (figure.surprised && start.phase === 'prepared') figure.aware = false
    }
    const { turns } = this
    turns.begin(this.drawOrder(sources.dice))
    this.settle()
    for (const figure of turns.current) this.playTurn(figure, new Budget(figure.status.actions))

    for (let rounds = 1; ; rounds++) {
      this.playRound()
      const { result } = this
      if (result !== 'undecided' || rounds === MOST_ROUNDS) return { result, rounds, figures }
      turns.newRound()
      for (const figure of figures) {
        figure.aware ||= figure.surprised
        figure.surprised = false
        figure.kit = figure.kit.afterRound()
      }
    }
  }

  private playRound(): void {
    while (this.result === 'undecided') {
      const next = this.turns.next()
      if (!next) return
      this.playTurns(next)
    }
  }

  /** A figure's turn, or its group's. */
  private playTurns(next: Turn): void {
    const { dice, witness } = this.sources
    for (const figure of next) {
      const wasFighting = figure.fighting
      if (figure.body.needsUpkeep) figure.take(figure.body.passRound(dice))
      figure.kit = figure.kit.afterTurn()
      if (wasFighting && !figure.fighting) this.settle()
    }
    if (witness && next.some(canPlay))
      witness({ kind: 'turn', ids: next.filter(canPlay).map(({ id }) => id) })
    for (const figure of next) if (canPlay(figure)) this.playTurn(figure, this.freshTurn)
  }

  private settle(): void {
    this.turns.settleMelees()
    let friends = false
    let foes = false
    for (const { fighting, friendly } of this.cast.figures) {
      if (fighting && friendly) friends = true
      else if (fighting) foes = true
    }
    this.result = friends ? (foes ? 'undecided' : 'won') : 'lost'
  }

  private playTurn(figure: SimulatedFighter, start: Budget): void {
    const { lots, witness } = this.sources
    const { id } = figure
    const countered: SimulatedFighter[] = []
    for (let budget: Budget | null = start; budget && figure.fighting;) {
      const engaged = figure.melee !== undefined
      const lost = figure.form.actionsLost
      const extra = figure.form.extraActions(figure.kit, engaged)
      const attacked: Budget | null = budget.after('attack', engaged, lost, extra)
      const target = attacked ? (figure.target = chooseTarget(figure, lots)) : undefined
      const option = target && chooseOption(figure, target, engaged)
      if (!target || !option) return

      const readiness = figure.kit.readinessFor(option)
      if (typeof readiness === 'object') {
        budget = budget.after(readiness.action, engaged, lost, extra)
        if (!budget) return
        witness?.({ kind: readiness.deed, id, attack: option.attack })
        figure.kit = readiness.kit
      } else if (option.melee && !engaged) {
        // With no distances to go by, closing in takes what is left of the turn.
        if (!budget.after('halfMove', engaged, lost, extra)) return
        witness?.({ kind: 'charge', id, targetId: target.id })
        this.turns.engage(figure, target)
        return
      } else {
        budget = attacked
        this.attack(figure, option, target)
        if (!engaged || !target.fighting || countered.includes(target)) continue
        countered.push(target)
        const counter = chooseCounter(target, figure)
        if (counter) this.attack(target, counter, figure)
      }
    }
  }

  private attack(figure: SimulatedFighter, option: Option, target: SimulatedFighter): void {
    this.sources.witness?.({ kind: 'attack', id: figure.id, targetId: target.id, attack: option.attack })
    const range = !target.melee ? 'apart' : target.melee === figure.melee ? 'engaged' : 'intoMelee'
    this.shoot(figure, option, target, range)
    if (option.attack.twice && target.fighting && figure.kit.readinessFor(option) === 'ready')
      this.shoot(figure, option, target, range)
    if (!target.fighting) this.settle()
  }

  private shoot(figure: SimulatedFighter, option: Option, target: SimulatedFighter, range: Range): void {
    const { dice } = this.sources
    const shot = figure.form.shot(option, target, range)
    const { second, hitsFrom } = shot
    const face = second ? run(testDie('', second, hitsFrom), dice).face : dice(20)
    const verdict = verdictAt(shot, face)
    figure.kit = figure.kit.afterShot(option)
    if (verdict === 'miss' && !shot.missMatters) return
    const harm = target.body.suffer(shot, verdict, dice)
    target.take(harm)
    if (shot.aftermathNumber >= 0 && hasAftermath(shot.blow, verdict))
      target.take(harm.body.sufferAftermath(shot, verdict, harm.wounded, dice))
  }
}
