import { isMessage, type Label } from '@/core/i18n/message'
import type { Bilingual } from '@/core/i18n/text'
import type { PastVersion } from '@/storage/timelines'
import { dotted, inEachLanguage, t } from '@/ui/kit/i18n'

/** An edit's label names its character, which in that character's own history goes without saying. */
function unnamed(label: Label): Label {
  if (!isMessage(label)) return label
  const { what, label: undone } = (label.params ?? {}) as Partial<Record<string, Label>>
  if (label.key === 'history.edit' && what) return what
  return undone ? { ...label, params: { ...label.params, label: unnamed(undone) } } : label
}

export function versionTitle({ labels }: PastVersion, isFirst: boolean): string {
  return isFirst ? t('history.first') : dotted(labels.map(unnamed)) || t('change.sheet')
}

export const VERSION_DATE = { dateStyle: 'long', timeStyle: 'short' } as const

/** For the label of its restoring. */
export const restoredOn = ({ at }: PastVersion): Bilingual =>
  inEachLanguage(({ locale }) => new Date(at).toLocaleString(locale, VERSION_DATE))
