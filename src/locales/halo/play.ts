import type { MessageTable } from '@/locales/table'

/** Play mode. */
export const playMessages = {
  'halo.tab.play': ['En jeu', 'Play'],
} satisfies MessageTable
