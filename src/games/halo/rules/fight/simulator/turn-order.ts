import { fightersOf } from '@/core/fight/fighters'
import { engage, meleeOf, settleMelees } from '@/games/halo/rules/fight/melee'
import type { Flow, HaloFight } from '@/games/halo/rules/fight/state'
import { upNext } from '@/games/halo/rules/fight/turns'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { SimulatedFighter } from './simulated-fighter'

/** A figure, or the minions of a group, that play together. */
export type Turn = readonly SimulatedFighter[]

/** Who plays next in a simulated fight, and who is in melee with whom, as the tracker's rules have it. */
export class TurnOrder {
  /** Those whose turn was under way when the simulation began. */
  readonly current: Turn
  /** What the rules are asked about. Its flow changes in place. */
  private readonly fight: HaloFight
  /** With no melee, the same figures play together whatever the initiative. By the id of the first of them. */
  private turnsLed: Map<string, Turn> | undefined
  /** The turns of a round with no melee, in this fight's order. */
  private usualTurns: Turn[] = []
  /** How many of them this round has taken. While it keeps to them, the flow is not told who has played. */
  private taken = 0
  private isUsual = true

  constructor(
    start: HaloFight,
    private readonly figures: SimulatedFighter[],
    private readonly rules: Rules,
  ) {
    this.fight = { ...start, fighters: figures, flow: { ...start.flow } }
    this.current = fightersOf(this.fight, start.flow.current) as SimulatedFighter[]
  }

  begin({ order, played, melees }: Flow): void {
    const { flow } = this.fight
    flow.order = order
    flow.played = played
    this.setMelees(melees)
    const turnsLed = (this.turnsLed ??= this.learnTurns())
    this.usualTurns = []
    for (const id of order) {
      const turn = turnsLed.get(id)
      if (turn) this.usualTurns.push(turn)
    }
    this.taken = 0
    this.isUsual = played.length === 0
  }

  newRound(): void {
    this.taken = 0
    this.isUsual = true
  }

  /** Takes the next turn, unless the round is over. */
  next(): Turn | undefined {
    const { flow } = this.fight
    if (this.isUsual) {
      if (flow.melees.length === 0)
        return this.taken < this.usualTurns.length ? this.usualTurns[this.taken++] : undefined
      flow.played = this.usualTurns.slice(0, this.taken).flatMap((turn) => turn.map(({ id }) => id))
      this.isUsual = false
    }
    return takeTurn(this.fight)
  }

  engage(figure: SimulatedFighter, target: SimulatedFighter): void {
    this.setMelees(engage(this.fight, figure.id, target.id).flow.melees)
  }

  settleMelees(): void {
    if (this.fight.flow.melees.length === 0) return
    const { flow, fighters } = settleMelees(this.fight, this.rules)
    this.setMelees(flow.melees)
    // The rules give a copy of whoever the end of a melee frees from a hold.
    for (const [index, figure] of this.figures.entries()) {
      const freed = fighters[index]
      if (!freed || freed === figure) continue
      figure.status = freed.status
      figure.take(figure.body.harmTo(freed.sheet, false))
    }
  }

  private setMelees(melees: Flow['melees']): void {
    this.fight.flow.melees = melees
    for (const figure of this.figures) figure.melee = meleeOf(this.fight, figure.id)
  }

  private learnTurns(): Map<string, Turn> {
    const fight = { ...this.fight, flow: { ...this.fight.flow, played: [], melees: [] } }
    const turns = new Map<string, Turn>()
    for (let turn = takeTurn(fight); turn?.[0]; turn = takeTurn(fight)) turns.set(turn[0].id, turn)
    return turns
  }
}

function takeTurn(fight: HaloFight): Turn | undefined {
  const turn = upNext(fight) as SimulatedFighter[]
  fight.flow.played = [...fight.flow.played, ...turn.map(({ id }) => id)]
  return turn.length > 0 ? turn : undefined
}
