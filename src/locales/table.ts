/** ICU messages, French then English, side by side so that neither can be forgotten. */
export type MessageTable = Record<string, readonly [fr: string, en: string]>

/** A message of several paragraphs. */
export const lines = (...paragraphs: string[]): string => paragraphs.join('\n')
