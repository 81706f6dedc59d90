import type { MessageTable } from '@/locales/table'

export const npcMessages = {
  'halo.npcs.templates': ['Modèles', 'Templates'],
} satisfies MessageTable
