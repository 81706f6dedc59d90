import type { MessageTable } from '@/locales/table'

/** The names of keys, and the shortcut sheet. */
export const keyboardMessages = {
  'keys.lead': [
    'Tout se fait aussi au clavier. F1 affiche les raccourcis depuis n’importe quel écran.',
    'Everything also works by keyboard. F1 shows the shortcuts from any screen.',
  ],
  'keys.show': ['Voir les raccourcis', 'Show the shortcuts'],
  'keys.everywhere': ['Partout', 'Everywhere'],
  'keys.moving': ['Se déplacer', 'Getting around'],
  'keys.nextControl': ['Élément suivant, précédent', 'Next, previous control'],
  'keys.nextRegion': [
    'Zone suivante, précédente : écran, messages, journal…',
    'Next, previous area: screen, messages, log…',
  ],
  'keys.close': ['Fermer un dialogue ou un menu', 'Close a dialog or a menu'],
  'keys.zoom': ['Agrandir, réduire', 'Zoom in, out'],
  'keys.lists': ['Tableaux : effectif et catalogue', 'Tables: roster and library'],
  'keys.nextRow': ['Changer de ligne', 'Move by a row'],
  'keys.nextPage': ['Changer de page', 'Move by a page'],
  'keys.ends': ['Première, dernière ligne (catalogue)', 'First, last row (library)'],
  'keys.open': ['Ouvrir', 'Open'],
  'keys.tick': ['Cocher', 'Tick'],
  'keys.tickRange': ['Cocher une série (effectif)', 'Tick a range (roster)'],
  'keys.sheet': ['Création et fiche', 'Creation and the sheet'],
  'keys.nextStage': ['Étape suivante de la création', 'Next step of creation'],
  'keys.tab': ['Aller à un onglet de la fiche', 'Go to a tab of the sheet'],
  'keys.roll': ['Lancer un bonus', 'Roll a bonus'],
  'keys.explain': ['Détailler ou ajuster un chiffre', 'Explain or adjust a figure'],
  'keys.nudge': ['Augmenter, baisser une valeur', 'Raise, lower a value'],
  'keys.giveUp': ['Abandonner le nombre saisi', 'Drop the number being typed'],
  'keys.nextTurn': ['Tour suivant, ou phase suivante', 'Next turn, or next phase'],
  'keys.nextFigure': ['Changer de combattant dans la liste', 'Move through the fighters'],
  'keys.orderAndAttack': [
    'Passer de l’ordre du tour à l’attaque, et retour',
    'Go between the turn order and the attack',
  ],
  'keys.condition': ['Cocher une condition', 'Tick a condition'],
  'keys.confirm': ['Valider les réponses', 'Confirm the answers'],
  'keys.backToEcho': ['Revenir à ECHO, en combat', 'Go back to ECHO, in a fight'],
} satisfies MessageTable
