import type { Label } from '@/core/i18n/message'
import { fold, spellingsOf } from '@/core/i18n/text'
import { inEachLanguage, say } from '@/ui/kit/i18n'
import type { Searchable } from './ranking'

export interface Finding extends Searchable {
  label: Label
  /** Worked out only for the few that are shown. */
  detail?(): string
  keys?: string
  run(): unknown
}

export function finding(label: Label, run: () => unknown, more: Partial<Finding> = {}): Finding {
  const aliases = fold(spellingsOf(inEachLanguage((words) => words.say(label))).join(' '))
  return { label, run, ...more, name: fold(say(label)), aliases, text: `${aliases} ${more.text ?? ''}` }
}
