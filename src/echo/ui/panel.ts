import type { Echo } from '@/core/echo/state'
import type { Fight } from '@/core/fight/fight'
import type { GameEcho } from '@/echo/rules/in-fight'
import type { OpenFight } from '@/ui/features/fight/context'

/** What a game's tracker gives ECHO's panel. */
export interface PanelProps<F extends Fight, Preset> {
  open: OpenFight<F>
  game: GameEcho<F, Preset>
  state: Echo
  followedId?: string
}

export interface PanelEvents<Preset> {
  activate: [actorId: string]
  /** On a map, the next move is the user's. `firstId` is the figure that comes before ECHO's next. */
  waits: [firstId?: string]
  /** ECHO has nobody more to play in this turn. */
  idle: []
  resolve: [actorId: string, targetId: string, preset: Preset]
}
