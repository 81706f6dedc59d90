import type { Fight } from '@/core/fight/fight'
import type { Point } from '@/core/map/plane'

export type SheetIn<F extends Fight> = F['fighters'][number]['sheet']

/** For the friendly sides. */
export const RESULTS = ['won', 'lost', 'undecided'] as const
export type Result = (typeof RESULTS)[number]

/** A fight that lasts longer is undecided: usually nobody can harm anybody. */
export const MOST_ROUNDS = 50

export interface Ending<Sheet = unknown> {
  result: Result
  /** Counted from the one in which the simulation began. */
  rounds: number
  /** In the order of the fight's own. The next fight may reuse them. */
  figures: readonly { sheet: Sheet; fighting: boolean }[]
  /** On a map, where figures fell, and whether each was on the friendly sides. */
  falls?: readonly (Point & { friendly: boolean })[]
}
