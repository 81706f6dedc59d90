import type { MessageTable } from '@/locales/table'

export const printMessages = {
  'print.page': ['Page {page} sur {pages}', 'Page {page} of {pages}'],
} satisfies MessageTable
