import type { MessageTable } from '@/locales/table'

export const fightMessages = {
  'command.fights': ['Combats', 'Fights'],
  'bin.type.fight': ['Combat', 'Fight'],
} satisfies MessageTable
