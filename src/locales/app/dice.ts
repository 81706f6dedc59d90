import type { MessageTable } from '@/locales/table'

export const diceMessages = {
  'log.entries': ['Derniers jets', 'Latest rolls'],
  'log.empty': [
    'Cliquez sur un bonus de la fiche pour lancer les dés.',
    'Click a bonus on a sheet to roll it.',
  ],
  'log.clear': ['Vider le journal', 'Clear the log'],
  'log.cleared': ['Journal vidé', 'Log cleared'],
  'log.hide': ['Masquer le journal', 'Hide the log'],
  'log.rolled': ['Jet : {what}', 'Roll: {what}'],
  'log.showTerms': ['Voir le détail', 'Show the terms'],
  'log.die': ['D{sides}', 'D{sides}'],
  'log.typedDie': ['D{sides} lancé à la table', 'D{sides} rolled at the table'],
  'log.verdict.true': ['Réussite contre {target}', 'Success against {target}'],
  'log.verdict.false': ['Échec contre {target}', 'Failure against {target}'],
  'log.verdict.null': ['Égalité à {target} : le MJ tranche', 'Tied at {target}: the GM decides'],
  'log.realDice': ['Je lance de vrais dés', 'I roll real dice'],
  'log.realDiceDetail': [
    'Matricule demande alors le résultat de chaque dé.',
    'Matricule then asks for each die’s result.',
  ],
  'dice.expression': ['Dés à lancer', 'Dice to roll'],
  'dice.roll': ['Lancer ces dés', 'Roll these dice'],
  'dice.rollNamed': ['Lancer {text}', 'Roll {text}'],
  'dice.nth': ['{text} : dé {number} sur {count}', '{text}: die {number} of {count}'],
  'dice.modifier': ['Modificateur', 'Modifier'],
  'dice.notDice': [
    'Écrivez des dés, comme 2d6, d100 ou 1d20+3.',
    'Type some dice, such as 2d6, d100 or 1d20+3.',
  ],
  'dice.outOfRange': [
    'De 1 à {dice, number} dés, de 2 à {sides, number} faces.',
    'From 1 to {dice, number} dice, of 2 to {sides, number} sides.',
  ],
  'log.askDie': ['Lancez un D{sides} et saisissez le résultat.', 'Roll a D{sides} and type the result.'],
  'log.useDie': ['Valider', 'Use it'],
  'log.rollForMe': ['Lancer pour moi', 'Roll for me'],
} satisfies MessageTable
