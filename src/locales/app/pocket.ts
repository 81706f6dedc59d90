import type { MessageTable } from '@/locales/table'

export const pocketMessages = {
  'pocket.plain': [
    'Cet aperçu n’exécute pas la fiche. Pour lancer les dés et noter les blessures, ouvrez ce fichier dans un navigateur.',
    'This preview does not run the sheet. To roll dice and keep track of wounds, open this file in a browser.',
  ],
  'pocket.onlyPlain': [
    'Une fiche à lire. Matricule rouvre ce fichier tel quel.',
    'A sheet to read. Matricule opens this file again as it is.',
  ],
  'pocket.oneCampaign': [
    'une fiche de poche ne réunit que des personnages d’une même campagne',
    'a pocket sheet holds the characters of one campaign only',
  ],
  'pocket.tooMany': [
    'une fiche de poche réunit au plus {limit, number} personnages',
    'a pocket sheet holds at most {limit, number} characters',
  ],
  'pocket.noSecrets': [
    'une fiche de poche ne contient jamais de secret : retirez --gm-notes',
    'a pocket sheet never holds a secret: leave out --gm-notes',
  ],
  'pocket.keptPlayed': [
    'c’est une fiche de poche renvoyée par un joueur',
    'it is a pocket sheet that a player sent back',
  ],
  'pocket.keptPage': ['ce n’est pas une fiche de poche', 'it is not a pocket sheet'],
  'pocket.leftOut': [
    '{count, plural, one {Un personnage caché dans un combat a été laissé de côté.} other {# personnages cachés dans un combat ont été laissés de côté.}}',
    '{count, plural, one {A character who is hidden in a fight was left out.} other {# characters who are hidden in a fight were left out.}}',
  ],

  'pocket.character': ['Personnage', 'Character'],
  'pocket.sections': ['Parties de la fiche', 'Parts of the sheet'],
  'pocket.tab.sheet': ['Fiche', 'Sheet'],
  'pocket.tab.fight': ['Combat', 'Fight'],
  'pocket.tab.health': ['Santé', 'Health'],
  'pocket.tab.dice': ['Dés', 'Dice'],
  'pocket.tab.more': ['Notes', 'Notes'],
  'pocket.hint': [
    'Touchez un bonus pour le lancer. Gardez le doigt dessus pour voir d’où il vient.',
    'Tap a bonus to roll it. Hold it to see where it comes from.',
  ],
  'pocket.lastRoll': ['Dernier résultat', 'Latest result'],
  'pocket.send': ['Envoyer au MJ', 'Send to the GM'],
  'pocket.sendDetail': [
    'Partage ou enregistre cette fiche telle qu’elle est. En l’ouvrant dans Matricule, le MJ voit ce qui a changé.',
    'Shares or saves this sheet as it stands. When the GM opens it in Matricule, it shows what has changed.',
  ],
  'pocket.exported': ['Exportée le {date}.', 'Exported on {date}.'],
  'pocket.kept': [
    'Vos changements sont gardés dans ce navigateur.',
    'Your changes are kept in this browser.',
  ],
  'pocket.notKept': [
    'Ce navigateur ne garde pas vos changements : ils partiront avec la page. Envoyez ou enregistrez la fiche avant de la fermer.',
    'This browser is not keeping your changes: they will go with the page. Send or save the sheet before you close it.',
  ],
  'pocket.otherPlay': [
    'Vous avez joué {names} sur une autre fiche, exportée le {exported}, pour la dernière fois le {played}. Cette page montre celle du {date}.',
    'You played {names} on another sheet, exported on {exported}, last on {played}. This page shows the one of {date}.',
  ],
  'pocket.keepThis': ['Garder cette fiche', 'Keep this sheet'],
  'pocket.takeOther': ['Reprendre l’autre', 'Go back to the other'],
  'pocket.unreadable': [
    'Ce que ce navigateur avait gardé de cette fiche est illisible. Elle repart de son export.',
    'What this browser had kept of this sheet cannot be read. It starts again from its export.',
  ],
} satisfies MessageTable
