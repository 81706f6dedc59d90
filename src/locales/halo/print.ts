import type { MessageTable } from '@/locales/table'

export const printMessages = {
  'halo.print.title': ['Fiche de personnage', 'Character sheet'],
} satisfies MessageTable
