import type { MessageTable } from '@/locales/table'

/** The full-text search, and the list of where something appears. */
export const searchMessages = {
  'palette.texts': ['Dans vos textes', 'In your texts'],
  'palette.missions': ['Missions', 'Missions'],
  'search.reading': ['Lecture de vos textes…', 'Reading your texts…'],
  'search.failed': ['Vos textes n’ont pas pu être lus.', 'Your texts could not be read.'],
  'search.field.occupation': ['Activité', 'Occupation'],
  'search.field.look': ['Allure', 'Look'],
  'search.field.manner': ['Manière', 'Manner'],
  'search.field.motive': ['Motivation', 'Motive'],
  'search.field.secret': ['Secret', 'Secret'],
  'search.field.attitude': ['Attitude', 'Attitude'],
  'search.field.status': ['Statut', 'Status'],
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
  // What an attitude or a status is found by. Nearly everyone is alive and neutral, so those have no words.
  'search.standing.hostile': ['Hostile', 'Hostile'],
  'search.standing.wary': ['Méfiant', 'Wary'],
  'search.standing.friendly': ['Amical', 'Friendly'],
  'search.standing.loyal': ['Fidèle', 'Loyal'],
  'search.standing.missing': ['Disparu', 'Missing'],
  'search.standing.captured': ['Capturé', 'Captured'],
  'search.standing.dead': ['Mort', 'Dead'],
} satisfies MessageTable
