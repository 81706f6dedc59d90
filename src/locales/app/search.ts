import type { MessageTable } from '@/locales/table'

/** The full-text search, and the list of where something appears. */
export const searchMessages = {
  'palette.texts': ['Dans vos textes', 'In your texts'],
  'palette.missions': ['Missions', 'Missions'],
  'search.reading': ['Lecture de vos textes…', 'Reading your texts…'],
  'search.failed': ['Vos textes n’ont pas pu être lus.', 'Your texts could not be read.'],
  'appearances.title': ['Apparitions', 'Appears in'],
  'appearances.mentions': ['Mentions', 'Mentions'],
  'appearances.none': [
    'Aucune mission, aucun combat, aucune mention. Tapez @ dans un texte pour y mettre un lien vers cette fiche.',
    'No mission, fight or mention yet. Type @ in any text to link to this sheet.',
  ],
  'appearances.noMention': [
    'Aucune mention. Tapez @ dans un autre texte pour y mettre un lien.',
    'No mention yet. Type @ in another text to link here.',
  ],
  'appearances.more': ['Voir la suite ({count, number})', 'Show more ({count, number})'],
} satisfies MessageTable
