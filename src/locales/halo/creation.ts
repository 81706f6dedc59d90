import type { MessageTable } from '@/locales/table'

/** Guided creation. */
export const creationMessages = {
  'halo.creation.title': ['Nouveau personnage', 'New character'],
} satisfies MessageTable
