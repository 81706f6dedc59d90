import type { MessageTable } from '@/locales/table'

/** A character's timeline, and the bin. */
export const historyMessages = {
  'history.title': ['Historique', 'History'],
} satisfies MessageTable
