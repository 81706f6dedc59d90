import type { MessageTable } from '@/locales/table'

/** Around the manual's pages. */
export const helpMessages = {
  'help.contents': ['Sommaire', 'Contents'],
  'help.back': ['Revenir en arrière', 'Go back'],
  'help.guides': ['Guides', 'Guides'],
  'help.games': ['Jeux', 'Games'],
  'help.reference': ['Référence', 'Reference'],
  'help.untranslated': ['en anglais', 'in French'],
} satisfies MessageTable
