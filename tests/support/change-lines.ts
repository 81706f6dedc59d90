import { translatorFor } from '@/locales/translator'
import type { ChangeLine } from '@/core/character/change-lines'
import { msg } from '@/core/i18n/message'
import type { Language } from '@/core/i18n/text'

/** A line of a comparison as one sentence. */
export function sentenceOf({ subject, kind, before, after }: ChangeLine, language: Language): string {
  const { t, say } = translatorFor(language)
  const what = subject.map(say).join(' › ') || t('change.sheet')
  if (kind === 'changed') return t('change.changed', { what, before: before ?? '', after: after ?? '' })
  const sentence = t('change.sentence', { what, verb: msg(`change.${kind}`) })
  const detail = after ?? before
  return detail === undefined ? sentence : `${sentence} (${say(detail)})`
}
