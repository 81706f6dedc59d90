import type { MessageKey } from '@/core/i18n/message'

/** ICU messages, French then English, side by side so that neither can be forgotten. */
export type MessageTable = Record<string, readonly [fr: string, en: string]>

/** A message of several paragraphs. */
export const lines = (...paragraphs: string[]): string => paragraphs.join('\n')

/** A game's own words for some of the messages that all games share. */
export type Rewording = Partial<Record<MessageKey, MessageTable[string]>>
