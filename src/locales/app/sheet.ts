import type { MessageTable } from '@/locales/table'

export const sheetMessages = {
  'character.story': ['Histoire', 'Story'],
  'character.notes': ['Notes', 'Notes'],
  'character.namePlaceholder': ['Nom du personnage', 'Character’s name'],
  'character.storyPlaceholder': [
    'D’où vient ce personnage, et pourquoi se bat-il ?',
    'Where is this character from, and what are they fighting for?',
  ],
  'character.notesPlaceholder': [
    'Contacts, dettes, indices, tout ce qu’il ne faut pas oublier.',
    'Contacts, debts, clues, anything worth remembering.',
  ],
  'character.choosePortrait': ['Choisir un portrait', 'Choose a portrait'],
  'character.removePortrait': ['Retirer le portrait', 'Remove the portrait'],
  'character.print': ['Fiche PDF', 'PDF sheet'],
  'character.tabs': ['Sections de la fiche', 'Sections of the sheet'],
  'action.unmet': ['Les règles s’y opposent. {unmet}.', 'The rules say no. {unmet}.'],
  'action.overruled': ['Passé outre : {rule}', 'Overruled: {rule}'],
  'action.success': ['Réussite', 'Success'],
  'action.failure': ['Échec', 'Failure'],
  'action.stale': [
    'La situation a changé entre-temps : rien n’a été fait.',
    'Things have changed in the meantime, so nothing was done.',
  ],
  'explain.roll': ['Lancer {label} {value}', 'Roll {label} {value}'],
  'explain.hint': ['Clic : détail et ajustement', 'Click for details and adjustments'],
  'explain.rollHint': [
    'Clic : lancer · Clic droit ou Maj+Entrée : ajuster',
    'Click to roll · Right-click or Shift+Enter to adjust',
  ],
  'adjust.title': ['Ajustements de la table', 'The table’s adjustments'],
  'adjust.name': ['Motif', 'Reason'],
  'adjust.example': ['Motif, par exemple « Stimulant »', 'Reason, such as “Stimulant”'],
  'adjust.amount': ['Valeur', 'Amount'],
  'adjust.default': ['Ajustement', 'Adjustment'],
  'adjust.added': ['Ajustement : {to}', 'Adjustment: {to}'],
  'catalogue.search': ['Chercher dans le catalogue', 'Search the catalogue'],
  'catalogue.page': ['p.\u00a0{page}', 'p.\u00a0{page}'],
  'catalogue.bookAndPage': ['{book}, p.\u00a0{page}', '{book}, p.\u00a0{page}'],
  'catalogue.owned': ['Déjà pris', 'Taken'],
  'catalogue.noMatch': [
    'Rien de tel au catalogue. Créez-le avec le bouton ci-dessous.',
    'Nothing like that in the catalogue. Make it with the button below.',
  ],
  'catalogue.custom': ['Créer sur mesure :', 'Make your own:'],
} satisfies MessageTable
