import { msg, type Label, type Message } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'

/** In the order of ECHO 4.1.1 to 4.1.4. */
export const CRITERIA = ['targets', 'size', 'reliability', 'effects'] as const
type Criterion = (typeof CRITERIA)[number]

/** One way to carry out a combat action. `Preset` is what opens it in its game's resolver. */
export interface Option<Preset = unknown> {
  label: Label
  /** How many figures it can reach. */
  targets: number
  /** The harm or help to one of them when it works, on its game's own scale. */
  size: number
  /** The chance that it works, from 0 to 1. */
  reliability: number
  effects: Label[]
  /** It covers an area, so `targets` is the player's count. */
  area?: boolean
  preset: Preset
}

/** Figures that read the same on screen are a tie. */
function scoreOf(option: Option, criterion: Criterion): number {
  if (criterion === 'effects') return option.effects.length
  return Math.round(option[criterion] * (criterion === 'reliability' ? 100 : 10))
}

function decidedBy(a: Option, b: Option): Criterion | undefined {
  return CRITERIA.find((it) => scoreOf(a, it) !== scoreOf(b, it))
}

/** The strongest first. One that cannot work, or would do nothing, is no option. */
export function ranked<O extends Option>(options: readonly O[]): O[] {
  return options
    .filter(({ reliability, size, effects }) => reliability > 0 && (size > 0 || effects.length > 0))
    .sort((a, b) => {
      const criterion = decidedBy(a, b)
      return criterion ? scoreOf(b, criterion) - scoreOf(a, criterion) : 0
    })
}

/** Why the first of a ranking comes before the second. */
export function reasonFor([best, next]: readonly Option[]): { message: Message; source: Source } | null {
  if (!best) return null
  if (!next) return { message: msg('echo.reason.only'), source: 'book:ECHO 4' }
  const criterion = decidedBy(best, next)
  return {
    message: msg(`echo.reason.${criterion ?? 'tie'}`, { other: next.label }),
    source: criterion ? `book:ECHO 4.1.${CRITERIA.indexOf(criterion) + 1}` : 'house',
  }
}
