import type { MessageTable } from '@/locales/table'

export const rosterMessages = {
  'task.cancel': ['Annuler', 'Cancel'],
  'roster.count': [
    '{count, plural, one {# personnage} other {# personnages}}',
    '{count, plural, one {# character} other {# characters}}',
  ],
  'roster.countShown': ['{shown, number} sur {count, number}', '{shown, number} of {count, number}'],
  'roster.search': ['Chercher un personnage', 'Search characters'],
  'roster.import': ['Importer', 'Import'],
  'roster.importTable': ['Tableau ou profils…', 'Spreadsheet or stat blocks…'],
  'roster.roles.all': ['Tous', 'All'],
  'roster.roles.player': ['Joueurs', 'Players'],
  'roster.roles.npc': ['PNJ', 'NPCs'],
  'roster.roles.template': ['Modèles', 'Templates'],
  'roster.allSquads': ['Toute escouade', 'Any squad'],
  'roster.allTags': ['Toute étiquette', 'Any tag'],
  'roster.filterSquad': ['Filtrer par escouade', 'Filter by squad'],
  'roster.filterTag': ['Filtrer par étiquette', 'Filter by tag'],
  'roster.favourites': ['Favoris seulement', 'Favourites only'],
  'roster.showArchive': ['Voir les archives', 'Show the archive'],
  'roster.noneFiltered': ['Aucun personnage ne passe ces filtres.', 'No character passes these filters.'],
  'roster.clearFilters': ['Tout afficher', 'Show everyone'],
  'roster.sort': ['Tri', 'Sort'],
  'roster.view.cards': ['Cartes', 'Cards'],
  'roster.view.table': ['Tableau', 'Table'],
  'roster.preview': ['Aperçu', 'Preview'],
  'roster.openSheet': ['Ouvrir la fiche', 'Open the sheet'],
  'roster.actions': ['Actions', 'Actions'],

  'roster.selection': ['Sélection', 'Selection'],
  'roster.select': ['Sélectionner {name}', 'Select {name}'],
  'roster.selectAll': ['Tout sélectionner', 'Select all'],
  'roster.selected': [
    '{count, plural, one {# sélectionné} other {# sélectionnés}}',
    '{count, number} selected',
  ],
} satisfies MessageTable
