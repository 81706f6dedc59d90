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

  'source.book.meaning': [
    'Imprimé dans le livre de règles, à la section indiquée.',
    'Printed in the rulebook, in the section given.',
  ],
  'source.house.meaning': [
    'Absent du livre : une valeur proposée par Matricule, que vous pouvez changer.',
    'Not in the book: a default proposed by Matricule, which you can change.',
  ],
  'source.user.meaning': ['Saisi ou importé par vous.', 'Typed or imported by you.'],

  'common.add': ['Ajouter', 'Add'],
  'common.choose': ['Choisir', 'Choose'],
  'common.close': ['Fermer', 'Close'],
  'common.delete': ['Supprimer', 'Delete'],
  'common.dismiss': ['Masquer le message', 'Dismiss'],
  'common.done': ['Terminé', 'Done'],
  'common.retry': ['Réessayer', 'Try again'],
  'common.yes': ['Oui', 'Yes'],
  'common.no': ['Non', 'No'],
  'common.edit': ['Modifier {name}', 'Edit {name}'],
  'common.remove': ['Retirer {name}', 'Remove {name}'],
  'common.more': ['Un de plus : {name}', 'One more: {name}'],
  'common.fewer': ['Un de moins : {name}', 'One fewer: {name}'],
  'common.actionsFor': ['Actions pour {name}', 'Actions for {name}'],
  'common.labelled': ['{label} : {value}', '{label}: {value}'],
  'common.outOf': ['{value} sur {max}', '{value} of {max}'],
  'common.noMatch': [
    'Rien ne correspond. Essayez une recherche plus courte.',
    'Nothing matches. Try a shorter search.',
  ],
  'action.unmet': ['Les règles s’y opposent. {unmet}.', 'The rules say no. {unmet}.'],
  'action.overruled': ['Passé outre : {rule}', 'Overruled: {rule}'],
  'action.success': ['Réussite', 'Success'],
  'action.failure': ['Échec', 'Failure'],
  'action.stale': [
    'La situation a changé entre-temps : rien n’a été fait.',
    'Things have changed in the meantime, so nothing was done.',
  ],
  'common.overrule': ['Passer outre', 'Overrule'],

  'field.notANumber': [
    'Il faut un nombre, de {min, number} à {max, number}.',
    'Enter a number from {min, number} to {max, number}.',
  ],
  'field.notWhole': [
    'Il faut un nombre entier, de {min, number} à {max, number}.',
    'Enter a whole number from {min, number} to {max, number}.',
  ],
  'field.outOfRange': [
    'La valeur va de {min, number} à {max, number}.',
    'The value runs from {min, number} to {max, number}.',
  ],
  'field.kept': ['{value, number} est conservé.', '{value, number} is kept.'],
  'field.required': ['Ce champ ne peut pas rester vide.', 'This field cannot be left empty.'],
  'field.tooLong': [
    'Plus de {max, number} caractères : ce texte ne sera enregistré qu’une fois raccourci.',
    'Over {max, number} characters: this text will be saved once it is shorter.',
  ],

  'explain.roll': ['Lancer {label} {value}', 'Roll {label} {value}'],
  'explain.more': ['… et {count} de plus', '…and {count} more'],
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
  'catalogue.owned': ['Déjà pris', 'Taken'],
  'catalogue.noMatch': [
    'Rien de tel au catalogue. Créez-le avec le bouton ci-dessous.',
    'Nothing like that in the catalogue. Make it with the button below.',
  ],
  'catalogue.custom': ['Créer sur mesure :', 'Make your own:'],
} satisfies MessageTable
