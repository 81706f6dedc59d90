import type { MessageTable } from '@/locales/table'

export const partyMessages = {
  'halo.party.title': ['Groupe', 'Party'],
} satisfies MessageTable
