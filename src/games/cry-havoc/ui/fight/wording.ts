import type { Params } from '@/core/i18n/message'
import { words, type Words } from '@/games/cry-havoc/rules/fight/words'
import type { Result } from '@/games/cry-havoc/rules/fight/results'
import { say } from '@/ui/kit/i18n'
import type { Tone } from '@/ui/features/miniatures/board'

/** One of the fight's own messages, in the window's language. */
export const w = (id: Words, params?: Params): string => say(words(id, params))

export const codeOf = (result: Result): string => (result === '-' ? '–' : result)

export function toneOf(result: Result): Tone {
  const tones: Partial<Record<Result, Tone>> = { AB: 'bad', AR: 'warn', '-': 'muted', DR: 'shield' }
  return tones[result] ?? 'good'
}
