import type { Odds } from '@/games/halo/rules/fight/attack/odds'
import { percent, say } from '@/ui/kit/i18n'

export const MEASURES = ['hit', 'wound', 'down', 'hitPoints'] as const
export type Measure = (typeof MEASURES)[number]

/** A mean to the tenth. Only nothing at all reads 0. */
export const mean = (value: number): string => say(value > 0 ? Math.max(1, Math.round(value * 10)) / 10 : 0)

export function measured(odds: Odds, measure: Measure): string {
  return measure === 'hitPoints' ? mean(odds.hitPoints) : percent(odds[measure])
}
