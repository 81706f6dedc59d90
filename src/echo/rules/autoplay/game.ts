import type { Action, CombatAction } from '@/core/echo/deck'
import type { Fight, FightPlan } from '@/core/fight/fight'
import type { Label } from '@/core/i18n/message'
import type { MapRules } from '@/core/map/map-rules'
import type { Point } from '@/core/map/plane'
import type { Mark } from '@/core/map/preview'
import type { GameEcho } from '@/echo/rules/in-fight'
import type { Option } from '@/echo/rules/ranking'

export type FigureOf<F extends Fight> = F['fighters'][number]

export type Pace = 'walk' | 'run' | 'charge'

/**
 * A deed is chosen from what a figure knows, and then planned on the fight as it really is. It is a method's type, so
 * that shared code can hold any game's.
 */
export type Planner<F extends Fight> = { plan(fight: F): FightPlan<F> }['plan']

/** Something that a figure could do next. */
export interface Choice<F extends Fight = Fight> {
  /** It follows the figure's name: "runs to the sandbags". */
  label: Label
  /** Why it comes before the next best. */
  why?(): Label | undefined
  marks: Mark[]
  /** What tells it from the other choices, such as its target and its weapon. */
  traits?: string[]
  plan: Planner<F>
}

/** One way to carry out a combat action. Whether the rules allow it is for its plan to say. */
export interface Strike<F extends Fight> extends Option<Planner<F>> {
  target: FigureOf<F>
  /** Of its blast. */
  radius?: number
}

export interface Stride<F extends Fight> {
  plan: FightPlan<F>
  points: Point[]
}

/** What falls to a figure outside its orders: a test that it owes, or a blow in return. */
export interface Duty<F extends Fight> {
  figure: FigureOf<F> | null
  /** The blows that it may strike. */
  strikes?: Strike<F>[]
  /** What settles it, if none of those does. */
  plan: Planner<F>
}

/** What figures can do at this point of a round. In `orders` they only draw their cards. */
export type Stage = 'all' | 'orders' | 'move' | 'ranged' | 'melee'

/** What a game tells whoever plays its figures on a map: ECHO, or the simulator. It holds no fight of its own. */
export interface Autoplay<F extends Fight = Fight> {
  unit: MapRules['unit']
  echoOf(fight: F): GameEcho<F>
  /** It is on a map that the game's rules can read. */
  suits(fight: F): boolean

  /** The first step of a prepared fight. */
  start(fight: F): FightPlan<F>
  /** On to the next turn or phase. */
  pass(fight: F): FightPlan<F>
  /** In a game whose figures act in several phases of a round. */
  phase?(fight: F): string
  stage(fight: F): Stage
  /** Those whose turn it is, in the game's order. */
  due(fight: F): FigureOf<F>[]
  /** The sides that must agree before the turn passes. */
  holders(fight: F): string[]
  /** The first duty of the figures that `plays` accepts. */
  duty(fight: F, plays: (figure: FigureOf<F>) => boolean): Duty<F> | null
  isFighting(figure: FigureOf<F>): boolean
  /** It keeps its side in the fight, unlike an empty vehicle. */
  holdsField(figure: FigureOf<F>): boolean

  /** From one figure to another, or to a point, as the game measures it. */
  gap(fight: F, figure: FigureOf<F>, to: FigureOf<F> | Point): number
  sees(fight: F, figure: FigureOf<F>, other: FigureOf<F>): boolean
  /** How far apart their centres can be while two figures touch. */
  contact(fight: F, figure: FigureOf<F>, other: FigureOf<F>): number
  /** No blow can harm it, so a charge goes for another. */
  isBeyondBlows?(fight: F, figure: FigureOf<F>): boolean
  /** In a game that keeps track of melees: its opponents in one. It knows of them, hidden or not. */
  engagedWith?(fight: F, figure: FigureOf<F>): FigureOf<F>[]
  /** What would shelter it at a point, against an opponent. */
  coverAt(fight: F, figure: FigureOf<F>, at: Point, from: FigureOf<F>): Label | null

  /** How far its move goes now, on open ground; 0 if it cannot move. */
  reach(fight: F, figure: FigureOf<F>, pace: Pace): number
  /** Where it could stop on its way to a point, the farthest last. */
  way(fight: F, figure: FigureOf<F>, goal: Point, pace: Pace): Point[]
  opensDoors(figure: FigureOf<F>): boolean
  /** Null where it cannot stand. */
  move(fight: F, figure: FigureOf<F>, to: Point, pace: Pace): Stride<F> | null

  strikes(fight: F, figure: FigureOf<F>, action: CombatAction, targets: readonly FigureOf<F>[]): Strike<F>[]
  /** What it must do before an action, such as reloading. With null, before its turn ends. */
  chore(fight: F, figure: FigureOf<F>, action: Action | null): Planner<F> | null
  /** It has no weapon to shoot with, or would rather close in. */
  fightsByHand(fight: F, figure: FigureOf<F>): boolean
  /** Whether a friend, or the figure itself, is worth giving up an attack to help. */
  needsHelp(fight: F, figure: FigureOf<F>, friend: FigureOf<F>): boolean

  /** Where orders are given before anyone moves: it needs one, and has none yet. */
  lacksOrders?(figure: FigureOf<F>): boolean
  /** Where orders are given before anyone moves: the fight as if the figure could move now. */
  rehearsal?(fight: F, figure: FigureOf<F>): F
  /** In a game with morale. */
  flight?: {
    flees(figure: FigureOf<F>): boolean
    /** Off the edge of the map. */
    leave(fight: F, figure: FigureOf<F>): FightPlan<F>
  }
}
