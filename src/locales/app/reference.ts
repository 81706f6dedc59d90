import type { MessageTable } from '@/locales/table'

/** The rules reference screen. */
export const referenceMessages = {
  'reference.search': ['Chercher', 'Search'],
  'reference.topics': ['Sujets', 'Topics'],
  'reference.options': ['Options de règles', 'Rule options'],
  'reference.optionsDetail': [
    'Là où le livre se contredit, Matricule suit une lecture et propose l’autre. Ces choix valent pour « {campaign} » et suivent ses personnages dans leurs fichiers.',
    'Where the book contradicts itself, Matricule follows one reading and offers the other. These choices hold for “{campaign}” and travel with its characters’ files.',
  ],
  'reference.figures': ['Chiffres de cette campagne', 'This campaign’s figures'],
  'reference.editFigures': ['Modifier', 'Edit'],
  'reference.read': ['Règle : {topic}', 'Rule: {topic}'],
  'reference.ownWords': [
    'Résumé avec nos mots. Là où le livre est ambigu, il suit les arbitrages de Matricule.',
    'Summarised in our words. Where the book is unclear, it follows Matricule’s rulings.',
  ],
} satisfies MessageTable
