import type { MessageTable } from '@/locales/table'

export const rosterMessages = {
  'roster.view': ['Affichage', 'View'],
} satisfies MessageTable
