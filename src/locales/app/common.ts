import type { MessageTable } from '@/locales/table'

export const commonMessages = {
  'source.book': ['Livre', 'Book'],
  'source.house': ['Maison', 'House'],
  'source.user': ['Perso', 'Yours'],
  'source.section': ['Livre {section}', 'Book {section}'],
  'character.unnamed': ['Sans nom', 'Unnamed'],
  'character.name': ['Nom', 'Name'],
  'character.player': ['Joueur', 'Player'],
  'character.portrait': ['Portrait', 'Portrait'],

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
  'common.advanced': ['Avancé', 'Advanced'],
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

  'explain.more': ['… et {count} de plus', '…and {count} more'],
} satisfies MessageTable
