/** ICU messages, French then English, side by side so that neither can be forgotten. */
export type MessageTable = Record<string, readonly [fr: string, en: string]>
