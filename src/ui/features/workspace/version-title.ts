import { isMessage, type Label } from '@/core/i18n/message'
import type { PastVersion } from '@/storage/timelines'
import { dotted, t } from '@/ui/kit/i18n'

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
