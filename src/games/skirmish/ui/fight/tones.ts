import type { Result } from '@/games/skirmish/rules/fight/odds'
import type { Tone } from '@/ui/features/miniatures/board'

const TONES: Partial<Record<Result, Tone>> = {
  miss: 'muted',
  strays: 'muted',
  onPoint: 'good',
  stopped: 'shield',
  noEffect: 'shield',
  dented: 'shield',
  unconscious: 'bad',
  dead: 'bad',
  'hull.fire': 'bad',
  'hull.blaze': 'bad',
  'hull.explosion': 'bad',
  'turret.destroyed': 'bad',
}

export const toneOf = (result: Result): Tone => TONES[result] ?? 'warn'
