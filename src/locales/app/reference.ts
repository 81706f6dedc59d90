import type { MessageTable } from '@/locales/table'

/** The rules reference screen. */
export const referenceMessages = {
  'reference.search': ['Chercher dans les règles', 'Search the rules'],
} satisfies MessageTable
