import type { MessageTable } from '@/locales/table'

/** The window around the sheet: roster, log, saving, files, settings. */
export const shellMessages = {
  'shell.navigation': ['Navigation principale', 'Main navigation'],
  'shell.browser': ['Navigateur : données séparées du bureau', 'Browser: data separate from the desktop’s'],
  'shell.browserDetail': [
    'Vous utilisez Matricule dans un navigateur. Ses données sont séparées de celles de l’application de bureau : exportez un fichier pour passer de l’une à l’autre.',
    'You are using Matricule in a browser. Its data is separate from the desktop app’s: export a file to move between them.',
  ],
  'shell.rebuilding': [
    'Lecture de l’effectif : encore {count, plural, one {# personnage} other {# personnages}}.',
    'Reading the roster: {count, plural, one {# character} other {# characters}} to go.',
  ],
  'shell.startFailed': ['Matricule n’a pas pu démarrer', 'Matricule could not start'],
  'shell.startFailedDetail': [
    'Cause : {reason}. Rien n’a été effacé.',
    'Cause: {reason}. Nothing has been erased.',
  ],
  'failure.action': [
    'Cela n’a pas abouti, mais votre travail est intact. Si le problème revient, rechargez la fenêtre. Cause : {reason}.',
    'That did not work, but your work is intact. If it happens again, reload the window. Cause: {reason}.',
  ],
  'failure.screen': ['Cet écran n’a pas pu s’afficher', 'This screen could not be shown'],
  'failure.screenDetail': [
    'Votre travail est intact, et les autres écrans restent accessibles. Rechargez la fenêtre pour réessayer.',
    'Your work is intact, and the other screens can still be opened. Reload the window to try again.',
  ],
  'failure.cause': ['Cause : {reason}.', 'Cause: {reason}.'],
  'failure.reload': ['Recharger la fenêtre', 'Reload the window'],
  'failure.leave': ['Retour à l’effectif', 'Back to the roster'],
  'failure.unsaved': [
    'La fenêtre n’est pas rechargée : vous perdriez des modifications qui ne sont pas encore enregistrées.',
    'The window was not reloaded: you would lose changes that are not saved yet.',
  ],
  'campaign.first': ['Ma campagne', 'My campaign'],
  'campaign.switch': ['Changer de campagne', 'Switch campaign'],

  'save.saved': ['Enregistré', 'Saved'],
  'save.saving': ['Enregistrement…', 'Saving…'],
  'save.uncopied': ['Sans copie', 'No safety copy'],
  'save.failed': ['Non enregistré', 'Not saved'],
  'save.conflict': ['En conflit', 'In conflict'],
  'save.failedDetail': [
    'Vos dernières modifications ne sont pas enregistrées : {reason}. Elles restent en mémoire et Matricule réessaie.',
    'Your latest changes are not saved: {reason}. They stay in memory and Matricule keeps trying.',
  ],
  'save.conflictDetail': [
    'Une autre fenêtre a modifié la même chose au même moment. Quelle version garder ?',
    'Another window changed the same thing at the same time. Which version should stay?',
  ],
  'save.keepMine': ['Celle d’ici', 'This window’s'],
  'save.keepTheirs': ['Celle de l’autre fenêtre', 'The other window’s'],
  'history.edit': ['{what} ({name})', '{what} ({name})'],
  'history.added': ['Ajout : {name}', 'Added: {name}'],
  'history.removed': ['Retrait : {name}', 'Removed: {name}'],
  'history.undo.done': ['Annulé — {label}', 'Undone — {label}'],
  'history.redo.done': ['Rétabli — {label}', 'Redone — {label}'],

  'welcome.lead': [
    'Créez vos personnages, gardez-les à l’abri et imprimez-les. Tout reste sur cet ordinateur.',
    'Make your characters, keep them safe and print them. Everything stays on this computer.',
  ],
  'welcome.party': ['Escouade prête à jouer', 'Ready-made party'],
  'welcome.partyDetail': [
    'Quatre personnages équipés, pour jouer ce soir ou faire le tour.',
    'Four equipped characters, to play tonight or to look around.',
  ],
  'welcome.solo': ['Jouer seul contre ECHO', 'Play alone against ECHO'],
  'welcome.soloDetail': [
    'Un combat d’exemple sur sa carte : les cartes ECHO jouent l’adversaire.',
    'A sample fight on its map, with the ECHO cards as your opponent.',
  ],
  'welcome.blank': ['Fiche vierge', 'Blank character'],
  'welcome.blankDetail': [
    'Vous savez ce que vous voulez : remplissez la fiche librement.',
    'You know what you want: fill in the sheet freely.',
  ],
  'welcome.import': ['Ouvrir un fichier', 'Open a file'],
  'welcome.importDetail': [
    'Des personnages exportés, ou une fiche PDF faite avec Matricule.',
    'Exported characters, or a PDF sheet made with Matricule.',
  ],
  'welcome.table': ['Importer un tableur', 'Import a spreadsheet'],
  'welcome.tableDetail': [
    'Votre effectif depuis un fichier CSV ou Excel, ou des cellules collées.',
    'Your roster from a CSV or Excel file, or from pasted cells.',
  ],
  'welcome.backup': ['Reprendre une sauvegarde', 'Start from a backup'],
  'welcome.backupDetail': [
    'Nouvel ordinateur ? Retrouvez tout comme vous l’aviez laissé.',
    'New computer? Get everything back as you left it.',
  ],

  'files.saved': ['{name} est enregistré.', '{name} was saved.'],
  'files.nothing': ['Il n’y a encore aucun personnage.', 'There is no character yet.'],
  'files.imported': [
    '{count, plural, one {# personnage importé} other {# personnages importés}} de {name}',
    '{count, plural, one {# character} other {# characters}} imported from {name}',
  ],
  'files.unchanged': [
    '{count, plural, one {# personnage était déjà là, identique} other {# personnages étaient déjà là, identiques}}.',
    '{count, plural, one {# character was} other {# characters were}} already here, unchanged.',
  ],
  'files.ownCampaign': [
    'Ce fichier suit d’autres règles que vos campagnes : il a reçu la sienne, pour que ses chiffres ne changent pas.',
    'This file follows other rules than your campaigns, so it got one of its own and keeps its numbers.',
  ],
  'files.paper': ['Papier', 'Paper'],
  'files.savePdf': ['Enregistrer le PDF…', 'Save the PDF…'],

  'welcome.guided': ['Création guidée', 'Guided creation'],
  'welcome.guidedDetail': [
    'Un personnage équipé en quelques minutes, sans ouvrir le livre.',
    'An equipped character in a few minutes, without the book.',
  ],

  'welcome.band': ['Lever une troupe', 'Raise a force'],
  'welcome.bandDetail': [
    'Nommez-la, puis choisissez ses figurines et son chef.',
    'Name it, then choose its figures and its leader.',
  ],
  'welcome.forces': ['Forces prêtes à jouer', 'Ready-made forces'],
  'welcome.forcesDetail': [
    'Des camps complets, pour se battre tout de suite.',
    'Whole sides, to fight at once.',
  ],
  'welcome.figures': ['Ajouter des figurines', 'Add figures'],
  'welcome.figuresDetail': [
    'Prenez-les parmi les profils du catalogue.',
    'Take them from the catalogue’s profiles.',
  ],
  'bands.enlist': ['Ajouter des figurines', 'Add figures'],
  'bands.readyMade': ['Forces prêtes à jouer', 'Ready-made forces'],
  'sharing.drop': ['Déposez pour ouvrir', 'Drop to open'],
  'sharing.dropDetail': [
    'Personnages, escouades, campagnes et packs (.matricule), fiches (PDF), cartes (Universal VTT), tableaux ou profils en texte.',
    'Characters, squads, campaigns and packs (.matricule), sheets (PDF), maps (Universal VTT), spreadsheets or stat blocks.',
  ],
  'campaign.new': ['Nouvelle campagne', 'New campaign'],
  'campaign.game': ['Jeu', 'Game'],
  'key.Shift': ['Maj', 'Shift'],
  'key.Enter': ['Entrée', 'Enter'],
  'key.Esc': ['Échap', 'Esc'],
  'key.Space': ['Espace', 'Space'],
  'key.PageUp': ['Pg préc', 'PgUp'],
  'key.PageDown': ['Pg suiv', 'PgDn'],
  'key.Home': ['Début', 'Home'],
  'key.End': ['Fin', 'End'],
  'key.Delete': ['Suppr', 'Del'],
  'key.Click': ['clic', 'click'],
  'keys.skip': ['Aller au contenu', 'Skip to the content'],
} satisfies MessageTable
