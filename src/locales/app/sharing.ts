import type { MessageTable } from '@/locales/table'

export const sharingMessages = {
  'sharing.changes': ['Modifications', 'Changes'],
  'sharing.gmNotes': ['Notes du MJ', 'GM notes'],
  'sharing.cliGmNotes': [
    'imprime l’exemplaire du MJ : notes et figurines cachées',
    'print the GM’s copy, with notes and hidden figures',
  ],
  'sharing.cliSecret.notes': ['notes du MJ', 'GM notes'],
  'sharing.cliLeftOut': [
    'le fichier omet ceci, que --gm-notes conserve : {what}',
    '{what} left out; --gm-notes keeps them',
  ],
  'sharing.notReadable': [
    'c’est un dossier, ou un fichier devenu illisible',
    'this is a folder, or a file that can no longer be read',
  ],
  'sharing.reading': ['Lecture de {name}', 'Reading {name}'],
  'sharing.importing': ['Import de {name}', 'Importing {name}'],
  'sharing.waiting': [
    '{count, plural, one {# autre fichier s’ouvrira} other {# autres fichiers s’ouvriront}} après celui-ci.',
    '{count, plural, one {# more file} other {# more files}} will open after this one.',
  ],
  'sharing.gathering': [
    'Préparation de {count, plural, one {# personnage} other {# personnages}}',
    'Preparing {count, plural, one {# character} other {# characters}}',
  ],
  'sharing.unreadable': [
    '{count, plural, one {# personnage illisible est laissé} other {# personnages illisibles sont laissés}} de côté.',
    '{count, plural, one {# character cannot be read and is} other {# characters cannot be read and are}} left out.',
  ],
  'sharing.noSquad': [
    'Cette campagne n’a pas d’escouade : créez-en une dans l’écran Campagne.',
    'This campaign has no squad: make one on the Campaign screen.',
  ],
  'sharing.emptySquad': ['Cette escouade n’a encore aucun membre.', 'This squad has no member yet.'],
  'sharing.squadTitle': ['Exporter une escouade', 'Export a squad'],
  'sharing.squadDetail': [
    'Le fichier contiendra ses membres, son chef et les missions où ils figurent.',
    'The file will hold its members, its leader and the missions that they are cast in.',
  ],
  'sharing.exportTitle': ['Exporter « {name} »', 'Export “{name}”'],
  'sharing.notesTitle': ['Exporter les notes de « {name} »', 'Export the notes of “{name}”'],
  'sharing.notesDetail': [
    'Missions, pages et personnages deviennent des fichiers Markdown, dans un nouveau dossier.',
    'Missions, pages and characters become Markdown files, in a new folder.',
  ],
  'sharing.saveFile': ['Enregistrer le fichier…', 'Save the file…'],
  'sharing.includeNotes': ['Inclure les notes du MJ', 'Include GM notes'],
  'sharing.secret.characterNotes': [
    'notes du MJ sur {count, plural, one {# personnage} other {# personnages}}',
    'GM notes on {count, plural, one {# character} other {# characters}}',
  ],
  'sharing.secret.missionNotes': [
    'notes de {count, plural, one {# mission} other {# missions}}',
    'notes of {count, plural, one {# mission} other {# missions}}',
  ],
  'sharing.secret.tags': [
    'étiquettes de {count, plural, one {# personnage} other {# personnages}}',
    'tags of {count, plural, one {# character} other {# characters}}',
  ],
  'sharing.secret.figures': [
    '{count, plural, one {# figurine cachée} other {# figurines cachées}}',
    '{count, plural, one {# hidden figure} other {# hidden figures}}',
  ],
  'sharing.secret.secretEntries': [
    '{count, plural, one {# entrée secrète} other {# entrées secrètes}} du journal',
    '{count, plural, one {# secret log entry} other {# secret log entries}}',
  ],
  'sharing.secret.unknown': ['champs ajoutés par un autre programme', 'fields added by another program'],
  'sharing.notesOut': ['Tout ceci reste chez vous :', 'All this stays with you:'],
  'sharing.notesIn': ['Quiconque aura cette copie pourra lire :', 'Anyone who has this copy can read:'],
  'sharing.includeHidden': [
    'Inclure {count, plural, one {le personnage caché} other {les # personnages cachés}}',
    'Include {count, plural, one {the hidden character} other {the # hidden characters}}',
  ],
  'sharing.hiddenOut': [
    'Un combat cache {names} aux joueurs : {count, plural, one {ce personnage reste} other {ces personnages restent}} ici.',
    'A fight hides {names} from the players: {count, plural, one {this character stays} other {these characters stay}} here.',
  ],
  'sharing.hiddenIn': [
    'Un combat cache {names} aux joueurs : ne leur donnez pas cette copie.',
    'A fight hides {names} from the players: do not give them this copy.',
  ],
  'sharing.renumbered': [
    'Les joueurs voient d’autres numéros : {names}',
    'The players see other numbers: {names}',
  ],
  'sharing.circumstances': ['Circonstances', 'Circumstances'],
  'sharing.outOfTouch': [
    'Liaison perdue avec la fenêtre du MJ. L’écran reprendra de lui-même à son retour.',
    'Out of touch with the GM’s window. This screen will follow again as soon as it is back.',
  ],
  'sharing.campaignImported': [
    'Campagne importée de {name}{count, plural, =0 {} one {, avec # personnage} other {, avec # personnages}}',
    'Campaign imported from {name}{count, plural, =0 {} one {, with # character} other {, with # characters}}',
  ],
  'sharing.updated': [
    '{updated, plural, one {# personnage} other {# personnages}} mis à jour d’après {name}',
    '{updated, plural, one {# character} other {# characters}} updated from {name}',
  ],
  'sharing.mixed': [
    '{count, plural, one {# personnage importé} other {# personnages importés}} et {updated, number} mis à jour d’après {name}',
    '{count, plural, one {# character} other {# characters}} imported and {updated, number} updated from {name}',
  ],
  'sharing.nothingNew': ['{name} n’a rien changé.', '{name} changed nothing.'],
  'sharing.kept': [
    'Cette campagne était déjà là. Là où le fichier en diffère, votre version reste : {kept}.',
    'This campaign was already here. Where the file differs, your version stays: {kept}.',
  ],
  'sharing.returned': ['Personnages modifiés', 'Changed characters'],
  'sharing.reviewTitle': [
    '{count, plural, =1 {{name} a changé} other {# personnages ont changé}}',
    '{count, plural, =1 {{name} has changed} other {# characters have changed}}',
  ],
  'sharing.reviewLead': [
    'Voici en quoi {name} diffère de votre version.{added, plural, =0 {} one { Il apporte aussi # nouveau personnage.} other { Il apporte aussi # nouveaux personnages.}}',
    'This is how {name} differs from your version.{added, plural, =0 {} one { It also brings # new character.} other { It also brings # new characters.}}',
  ],
  'sharing.verdict.update': ['Mettre à jour', 'Update'],
  'sharing.verdict.both': ['Garder les deux', 'Keep both'],
  'sharing.verdict.mine': ['Garder le mien', 'Keep mine'],
  'sharing.verdict.update.detail': [
    'Seules les modifications cochées sont reprises.',
    'Only the ticked changes are taken.',
  ],
  'sharing.verdict.both.detail': [
    'La version du fichier s’ajoute à côté de la vôtre.',
    'The file’s version is added beside yours.',
  ],
  'sharing.verdict.mine.detail': ['La version du fichier est ignorée.', 'The file’s version is passed over.'],
  'sharing.partly': [
    'Mettre à jour, sauf {count, plural, one {# changement} other {# changements}}',
    'Update, but for {count, plural, one {# change} other {# changes}}',
  ],
  'sharing.forAll': ['Même choix pour tous', 'Same choice for all'],
  'sharing.staysYours': [
    'Notes du MJ, secrets, rôle, escouade et étiquettes restent les vôtres.',
    'GM notes, secrets, role, squad and tags stay as you have them.',
  ],
  'sharing.leave': ['Ne rien importer', 'Import nothing'],
  'sharing.apply': ['Appliquer', 'Apply'],
  'palette.title': ['Rechercher partout', 'Find anything'],
  'palette.placeholder': [
    'Personnage, mot de vos notes, équipement, règle ou commande',
    'A character, a word of your notes, an item, a rule or a command',
  ],
  'palette.hint': [
    '↑ ↓ pour choisir · Entrée pour ouvrir · Échap pour fermer',
    '↑ ↓ to choose · Enter to open · Esc to close',
  ],
  'palette.dice': ['Dés', 'Dice'],
  'palette.commands': ['Commandes', 'Commands'],
  'palette.screens': ['Écrans', 'Screens'],
  'palette.characters': ['Personnages', 'Characters'],
  'palette.fights': ['Combats', 'Fights'],
  'palette.catalogue': ['Catalogue', 'Library'],
  'palette.rules': ['Règles', 'Rules'],
  'palette.exportSquad': ['Exporter l’escouade « {name} »…', 'Export the squad “{name}”…'],
  'palette.openCampaign': ['Ouvrir la campagne « {name} »', 'Open the campaign “{name}”'],
} satisfies MessageTable
