import type { Fight, Fighter, FightPlan } from '@/core/fight/fight'
import type { Label } from '@/core/i18n/message'
import type { Point } from '@/core/map/plane'
import type { Mark, Preview } from '@/core/map/preview'

/** Something that waits for a point of the map, such as a grenade or a side to deploy. */
export interface MapTool {
  hint: Label
  preview(point: Point): Preview
  pick(point: Point): unknown
  /** For one that takes two corners: the tool that goes on from where a drag starts. */
  from?(point: Point): MapTool
}

/** What a game does on the map while its fight runs. Without it, the GM only places figures. */
export interface MapPlay<F extends Fight = Fight> {
  readonly actorId: string | null
  readonly targetId: string | null
  /** In a game where several can act, or be aimed at, together. */
  readonly chosen?: Record<'actor' | 'target', readonly string[]>
  /** Shown whatever is pointed at. */
  readonly lasting?: readonly Mark[]
  /** Shown while nothing is pointed at. */
  readonly resting: Preview | null
  /** It has every click on the map, for as long as it is there. */
  readonly aiming: MapTool | null
  select(id: string): void
  /** What is the matter with a figure. */
  conditionsOf(fighter: F['fighters'][number] & Fighter): Label[]
  pointAt(id: string): Preview | null
  /** Null where the rules do not move the figure now, and so the GM places it freely. */
  moveTo(id: string, point: Point): { plan: FightPlan<F>; preview(): Preview } | null
  /** What follows from a figure's being placed freely. */
  afterPlacing(fight: F, id: string): F
}
