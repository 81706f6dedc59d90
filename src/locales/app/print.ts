import type { MessageTable } from '@/locales/table'

export const printMessages = {
  'print.page': ['Page {page} sur {pages}', 'Page {page} of {pages}'],
  'print.title': [
    '{count, plural, =1 {{name} – fiche de personnage} other {# fiches de personnage}}',
    '{count, plural, =1 {{name} – character sheet} other {# character sheets}}',
  ],
  'print.layout.sheet': ['Fiche de personnage', 'Character sheet'],
  'print.layout.sheet.hint': [
    'Tous les jets sur la première page, le reste à la suite.',
    'Every roll on the first page, and the rest after it.',
  ],
  'print.layout.onePage': ['Une seule page', 'One page'],
  'print.layout.onePage.hint': [
    'Une page par personnage. Ce qui n’y tient pas est nommé en bas.',
    'A page for each character. What does not fit is named at its foot.',
  ],
  'print.layout.booklet': ['Livret', 'Booklet'],
  'print.layout.booklet.hint': [
    'Les fiches par escouade et, pour une campagne, ses missions, avec sommaire et signets.',
    'The sheets by squad, and a campaign’s missions, with contents and bookmarks.',
  ],
  'print.section.portrait': ['Portrait', 'Portrait'],
  'print.section.reminders': ['Rappels de règles', 'Rules reminders'],
  'print.section.skills': ['Compétences', 'Skills'],
  'print.section.talents': ['Talents et protection', 'Talents and protection'],
  'print.section.inventory': ['Équipement', 'Equipment'],
  'print.noLayout': [
    'Ce jeu n’a pas de mise en page « {layout} ». Il propose : {layouts}.',
    'This game has no “{layout}” layout. It has: {layouts}.',
  ],
  'print.noPrinter': ['Ce jeu n’a aucune mise en page.', 'This game has no printed layout.'],
  'print.noDeck': ['Ce fichier ne contient aucun paquet ECHO.', 'This file holds no ECHO deck.'],
  'print.noFight': ['Il n’y a aucun combat à imprimer.', 'There is no fight to print.'],
  'print.folio': ['Page {page}', 'Page {page}'],
  'print.booklet.contents': ['Sommaire', 'Contents'],
  'print.booklet.noSquad': ['Sans escouade', 'No squad'],
  'print.open': ['Imprimer…', 'Print…'],
  'print.dialog': ['Imprimer : {title}', 'Print: {title}'],
  'print.squad': ['Livret de l’escouade {name}…', 'Booklet of squad {name}…'],
  'print.named': ['Imprimer : {layout}…', 'Print: {layout}…'],
  'print.layout': ['Mise en page', 'Layout'],
  'print.ink': ['Encre', 'Ink'],
  'print.ink.colour': ['Couleur', 'Colour'],
  'print.ink.saving': ['Économique', 'Ink-saving'],
  'print.values': ['Valeurs', 'Values'],
  'print.values.current': ['Actuelles', 'Current'],
  'print.values.rested': ['Au repos', 'Rested'],
  'print.sections': ['Sections', 'Sections'],
  'print.fillable': ['À remplir dans un lecteur PDF', 'Fillable in a PDF reader'],
  'print.fillable.hint': [
    '{count, plural, one {Le joueur la renvoie, et vous importez ses changements.} other {Un fichier par personnage, à envoyer à son joueur.}}',
    '{count, plural, one {The player sends it back, and you import the changes.} other {One file for each character, to send to its player.}}',
  ],
  'print.playersToo': ['Avec les personnages des joueurs', 'With the players’ characters'],
  'print.gmCopy': ['Exemplaire du MJ, avec les figurines cachées', 'GM’s copy, with the hidden figures'],
  'print.gmCopy.warning': [
    'Le fichier contient aussi les notes du MJ, les étiquettes et les jets secrets.',
    'The file also holds the GM notes, the tags and the secret rolls.',
  ],
  'print.gmCopy.without': [
    'Figurines cachées, jets secrets, notes du MJ et étiquettes restent ici.',
    'Hidden figures, secret rolls, GM notes and tags stay here.',
  ],
  'print.preview': ['Aperçu', 'Preview'],
  'print.preview.pages': [
    '{pages, plural, one {# page} other {# pages}}',
    '{pages, plural, one {# page} other {# pages}}',
  ],
  'print.preview.partial': [
    'Aperçu {shown, plural, one {du premier personnage} other {des # premiers personnages}} sur {count, number}',
    'Preview of the first {shown, plural, one {character} other {# characters}} of {count, number}',
  ],
  'print.working': ['Mise en page…', 'Laying out…'],
  'print.view': ['Ouvrir pour imprimer', 'Open to print'],
  'print.saveFiles': ['Enregistrer {count, number} fichiers…', 'Save {count, number} files…'],
  'print.savedFiles': [
    '{count, number} fichiers ont été enregistrés dans {name}.',
    '{count, number} files were saved in {name}.',
  ],
  'print.opened': ['{name} s’ouvre dans votre lecteur PDF.', '{name} is opening in your PDF viewer.'],
  'print.noViewer': [
    'Aucun lecteur PDF n’a répondu ({detail}). Enregistrez le fichier, puis ouvrez-le.',
    'No PDF viewer answered ({detail}). Save the file, then open it.',
  ],
  'print.cli.layout': [
    'mise en page : sheet (par défaut), one-page, cards, booklet, mission… Un nom inconnu donne la liste',
    'layout: sheet (the default), one-page, cards, booklet, mission… An unknown name gives the list',
  ],
  'print.cli.fillable': [
    'champs à remplir ; pour plusieurs personnages, un fichier chacun dans le dossier OUT',
    'form fields; with several characters, one file each in the folder OUT',
  ],
  'print.cli.ink': ['en couleur, ou en économisant l’encre', 'in colour, or saving ink'],
  'print.cli.rested': ['valeurs au repos plutôt qu’actuelles', 'rested values instead of current ones'],
  'print.cli.omit': [
    'sections à omettre, séparées par des virgules',
    'sections to leave out, separated by commas',
  ],
  'print.cli.fight': [
    'le combat à imprimer, si le fichier en a plusieurs',
    'the fight to print, if the file has several',
  ],
  'print.cli.hidden': [
    '{count, plural, one {# combattant caché est omis} other {# combattants cachés sont omis}} sans --gm-notes.',
    '{count, plural, one {# hidden fighter is} other {# hidden fighters are}} left out without --gm-notes.',
  ],
  'print.cli.noSection': [
    '--omit : « {layout} » n’a pas de section « {section} »{count, plural, =0 {} other { ; ses sections : {known}}}',
    '--omit: “{layout}” has no “{section}” section{count, plural, =0 {} other {; it has: {known}}}',
  ],
  'print.cli.notFillable': [
    '--fillable : « {layout} » n’a pas de champs à remplir',
    '--fillable: “{layout}” has no form fields',
  ],
  'print.cli.notFolder': [
    'c’est un fichier, et il faut un dossier',
    'this is a file, and a folder is needed',
  ],
  'print.warning.substituted': [
    '{count, plural, one {Ce caractère manque à la police du PDF et a été remplacé} other {Ces caractères manquent à la police du PDF et ont été remplacés}} : {characters}',
    '{count, plural, one {The PDF’s font lacks this character, which was replaced} other {The PDF’s font lacks these characters, which were replaced}}: {characters}',
  ],
  'print.warning.otherGame': [
    '{count, plural, one {# personnage d’un autre jeu n’a pas été imprimé} other {# personnages d’un autre jeu n’ont pas été imprimés}} : un PDF ne couvre qu’un jeu.',
    '{count, plural, one {# character from another game was} other {# characters from another game were}} left out: a PDF covers one game.',
  ],
  'print.warning.portrait': [
    'Le portrait de « {name} » est illisible : la fiche a été imprimée sans lui.',
    'The portrait of “{name}” could not be read, so the sheet was printed without it.',
  ],
} satisfies MessageTable
