import type { Measure, OddsShift } from '@/games/halo/rules/roadmap/duel'
import { percent, say } from '@/ui/kit/i18n'

/** A measure before and after, in words. It is a setback when it helps the enemy. */
export function worded(
  { side, before, after }: OddsShift,
  measure: Measure,
): { was: string; now: string; worse: boolean } {
  const word = (value: number): string =>
    measure === 'damage' ? say(Math.round(value * 100) / 100) : percent(value)
  const rises = after[measure] > before[measure]
  return { was: word(before[measure]), now: word(after[measure]), worse: rises === (side === 'taken') }
}
