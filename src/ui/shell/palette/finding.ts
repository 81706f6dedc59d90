import type { Component } from 'vue'
import type { Label } from '@/core/i18n/message'
import { fold, spellingsOf } from '@/core/i18n/text'
import type { Place } from '@/storage/search/documents'
import type { Marked } from '@/storage/search/excerpt'
import { inEachLanguage, say } from '@/ui/kit/i18n'
import type { Searchable } from './ranking'

export interface Finding extends Searchable {
  label: Label
  /** For one that the full-text index may find too. */
  key?: string
  /** In place of its group's. */
  icon?: Component
  markedName?: Marked
  /** Of its texts, the one that matches. */
  line?: Marked
  /** Worked out only for the few that are shown. */
  detail?(): string
  keys?: string
  run(): unknown
}

export const keyOfPlace = ({ id, campaignId }: Pick<Place, 'id' | 'campaignId'>): string =>
  `${campaignId}/${id}`

export function finding(label: Label, run: () => unknown, more: Partial<Finding> = {}): Finding {
  const aliases = fold(spellingsOf(inEachLanguage((words) => words.say(label))).join(' '))
  return { label, run, ...more, name: fold(say(label)), aliases, text: `${aliases} ${more.text ?? ''}` }
}
