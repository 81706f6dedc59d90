import type { MessageTable } from '@/locales/table'

export const fightMessages = {
  'command.fights': ['Combats', 'Fights'],
  'bin.type.fight': ['Combat', 'Fight'],
  'fight.tooMany': ['Un combat compte au plus {max} figurines.', 'A fight holds at most {max} figures.'],
  'fight.tooManySides': ['Un combat compte au plus {max} camps.', 'A fight has at most {max} sides.'],
} satisfies MessageTable
