import type { Label } from '@/core/i18n/message'

/** A colour of the theme. The words beside it always say the same. */
export type Tone = 'good' | 'warn' | 'bad' | 'shield' | 'muted' | 'accent' | 'tint'

/** One state of a figure. */
export interface Chip {
  label: Label
  tone?: Tone
}
