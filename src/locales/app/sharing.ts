import type { MessageTable } from '@/locales/table'

export const sharingMessages = {
  'sharing.changes': ['Modifications', 'Changes'],
} satisfies MessageTable
