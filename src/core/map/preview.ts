import type { Chance } from '@/core/action/plan'
import { msg, type Label } from '@/core/i18n/message'
import type { Point } from './plane'

export type Tone = Chance['tone']

/** Something drawn over the map for a moment. An arc without a `spread` is a whole circle. */
export type Mark = { tone: Tone; dashed?: boolean } & (
  | { kind: 'path'; points: readonly Point[] }
  | { kind: 'area'; points: readonly Point[] }
  | { kind: 'arc'; at: Point; radius: number; facing?: number; spread?: number }
)

export interface Note {
  text: Label
  tone?: Tone
}

/** What a game says of a move, a target or a blast before it is decided. */
export interface Preview {
  /** Shown, and read out. The first is the headline. */
  notes: Note[]
  marks: Mark[]
  /** A few characters on a figure, by its id. */
  badges?: Record<string, Note>
}

/** Only a certainty reads 0 % or 100 %. */
export function percentOf(chance: number): Label {
  const percent = Math.round(chance * 100)
  return msg('map.percent', {
    percent: chance > 0 && chance < 1 ? Math.min(99, Math.max(1, percent)) : percent,
  })
}
