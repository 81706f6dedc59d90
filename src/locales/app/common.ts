import type { MessageTable } from '@/locales/table'

export const commonMessages = {
  'source.book': ['Livre', 'Book'],
  'source.house': ['Maison', 'House'],
  'source.user': ['Perso', 'Yours'],
  'source.section': ['Livre {section}', 'Book {section}'],
  'character.unnamed': ['Sans nom', 'Unnamed'],
  'character.name': ['Nom', 'Name'],
  'character.player': ['Joueur', 'Player'],
  'character.story': ['Histoire', 'Story'],
  'character.notes': ['Notes', 'Notes'],
  'character.portrait': ['Portrait', 'Portrait'],
} satisfies MessageTable
