import type { MessageTable } from '@/locales/table'

export const tableMessages = {
  'tables.preview': ['Aperçu', 'Preview'],
} satisfies MessageTable
