import type { MessageTable } from '@/locales/table'

export const sharingMessages = {
  'sharing.changes': ['Modifications', 'Changes'],
  'sharing.gmNotes': ['Notes du MJ', 'GM notes'],
  'sharing.cliGmNotes': ['imprime aussi les notes du MJ', 'print the GM notes too'],
} satisfies MessageTable
