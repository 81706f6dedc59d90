import type { MessageTable } from '@/locales/table'

/** Missions, XP and advancement. */
export const progressMessages = {
  'halo.tab.progress': ['Progression', 'Progress'],
} satisfies MessageTable
