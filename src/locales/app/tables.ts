import type { MessageTable } from '@/locales/table'

/** Rosters in spreadsheets. */
export const tableMessages = {
  'tables.unsupported': ['ce jeu n’a pas de format de tableur', 'this game has no spreadsheet format'],
  'tables.noHeader': [
    'aucune ligne d’en-têtes avec une colonne « Nom » ou « Name »',
    'no heading row with a “Name” or “Nom” column',
  ],
  'tables.mapName': [
    'aucune colonne ne donne le nom ; choisissez-la parmi les colonnes',
    'no column gives the name; choose it among the columns',
  ],
  'tables.noRows': ['aucun personnage sous les en-têtes', 'there is no character under the headings'],
  'tables.catalogue': [
    'ce tableau ressemble à un catalogue (armes, armures…) et non à des personnages',
    'this table looks like a catalogue (weapons, armour…), not characters',
  ],
  'tables.sheetSkipped': ['la feuille « {sheet} » n’est pas importée', 'sheet “{sheet}” is not imported'],
  'tables.tooManySquads': [
    'une campagne compte au plus {limit, number} escouades',
    'a campaign has at most {limit, number} squads',
  ],
  'tables.leaderAlone': ['chef sans escouade : ignoré', 'a leader without a squad: left out'],
  'tables.leaderTaken': [
    '« {squad} » a déjà un chef, qui le reste',
    '“{squad}” already has a leader, who stays',
  ],
  'tables.garbled': [
    '« {found} » semble avoir perdu ses accents ; vérifiez l’encodage',
    '“{found}” seems to have lost its accents; check the encoding',
  ],
  'tables.nameAlone': [
    '« {name} » est seul sur sa ligne, et devient un personnage ; si c’est un titre, supprimez la ligne',
    '“{name}” is alone in its row, and becomes a character; if it is a title, delete the row',
  ],
  'tables.repeated': [
    '{finding} (et {others, plural, one {# autre ligne} other {# autres lignes}})',
    '{finding} (and {others, plural, one {# other row} other {# other rows}})',
  ],
  'tables.namesakes': [
    '{count, plural, one {# nom figure} other {# noms figurent}} déjà dans l’effectif ({names}) : l’import ajoute, et ne remplace personne',
    '{count, plural, one {# name is} other {# names are}} already in the roster ({names}): the import adds, and replaces nobody',
  ],
  'tables.adjustment': ['Tableur', 'Spreadsheet'],

  'tables.lead': [
    'Une ligne par personnage, sous des en-têtes en français ou en anglais. Seul le nom est obligatoire, et vous verrez tout avant d’importer.',
    'One row for each character, under headings in French or English. Only the name is required, and you see everything before it is imported.',
  ],
  'tables.fromFile': ['Depuis un fichier', 'From a file'],
  'tables.fileDetail': [
    'Excel (XLSX), CSV ou TSV, tel que votre tableur l’enregistre.',
    'Excel (XLSX), CSV or TSV, just as your spreadsheet saves it.',
  ],
  'tables.choose': ['Choisir un fichier…', 'Choose a file…'],
  'tables.fromCells': ['Depuis des cellules', 'From cells'],
  'tables.pasted': ['Cellules collées', 'Pasted cells'],
  'tables.pasteHere': [
    'Copiez les cellules avec leurs en-têtes, puis collez-les ici.',
    'Copy the cells with their headings, then paste them here.',
  ],
  'tables.readCells': ['Lire ces cellules', 'Read these cells'],
  'tables.known': ['Colonnes usuelles', 'Usual columns'],
  'tables.knownDetail': [
    'Un nom du catalogue apporte ses chiffres ; ceux de la ligne l’emportent. Toute autre colonne pourra être associée à la main.',
    'A name from the catalogue brings its figures, and those in the row override them. Any other column can be mapped by hand.',
  ],
  'tables.blank': ['Enregistrer un tableau vierge…', 'Save a blank table…'],
  'tables.blankName': ['Effectif', 'Roster'],
  'tables.startOver': ['Autre tableau', 'Another table'],
  'tables.reading': ['Lecture du tableau…', 'Reading the table…'],
  'tables.unreadable': ['Ce tableau n’a pas pu être lu', 'This table could not be read'],
  'tables.stopped': ['Lecture annulée.', 'Reading was cancelled.'],
  'tables.sheet': ['Feuille', 'Sheet'],
  'tables.allSheets': ['Toutes les feuilles de personnages', 'Every sheet of characters'],
  'tables.encoding': ['Encodage', 'Encoding'],
  'tables.automatic': ['Automatique', 'Automatic'],
  'tables.headerRow': ['En-têtes', 'Headings'],
  'tables.inRow': ['En-têtes en ligne {row}', 'Headings in row {row}'],
  'tables.noHeadings': ['Pas d’en-têtes', 'No headings'],
  'tables.columns': ['Colonnes', 'Columns'],
  'tables.column': ['Colonne {column}', 'Column {column}'],
  'tables.ignore': ['Ignorer', 'Leave out'],
  'tables.preview': ['Aperçu', 'Preview'],
  'tables.row': ['Ligne', 'Row'],
  'tables.unsound': ['À corriger', 'Needs fixing'],
  'tables.problems': [
    '{count, plural, one {# erreur} other {# erreurs}} à corriger dans le tableau, ou en ignorant la colonne',
    '{count, plural, one {# problem} other {# problems}} to fix in the table, or by leaving the column out',
  ],
  'tables.warnings': [
    '{count, plural, one {# remarque} other {# remarques}}',
    '{count, plural, one {# thing} other {# things}} to know',
  ],
  'tables.otherGame': [
    'Ces en-têtes ressemblent à ceux de {game}. Ouvrez une campagne de ce jeu, puis importez-y ce tableau.',
    'These headings look like those of {game}. Open a campaign of that game, then import this table there.',
  ],
  'tables.toLibrary': ['Importez-le depuis l’écran Catalogue.', 'Import it from the library.'],
  'tables.submit': [
    'Importer {count, plural, one {# personnage} other {# personnages}}',
    'Import {count, plural, one {# character} other {# characters}}',
  ],

  'tables.exportTitle': [
    'Exporter {count, plural, one {# personnage} other {# personnages}} en CSV',
    'Export {count, plural, one {# character} other {# characters}} as CSV',
  ],
  'tables.dialect': ['Pour un tableur en', 'For a spreadsheet in'],
  'tables.dialect.fr': [
    'En-têtes français, séparés par des points-virgules.',
    'French headings, separated by semicolons.',
  ],
  'tables.dialect.en': [
    'En-têtes anglais, séparés par des virgules.',
    'English headings, separated by commas.',
  ],
  'tables.cannotHold': ['Ce qu’un tableau ne peut pas contenir', 'What a table cannot hold'],
  'tables.holdsAll': ['Ces fiches tiennent entières dans un tableau.', 'These sheets fit whole in a table.'],
  'tables.keepAll': ['Un fichier Matricule conserve tout cela.', 'A Matricule file keeps all of this.'],
  'tables.save': ['Enregistrer le CSV…', 'Save the CSV…'],
  'tables.leftOut': [
    '{what} : {names}{others, plural, =0 {} one { et # autre} other { et # autres}}',
    '{what}: {names}{others, plural, =0 {} one { and # other} other { and # others}}',
  ],
  'tables.lost.row': [
    'Ligne à corriger avant de la réimporter',
    'A row that needs fixing before it imports back',
  ],

  'cli.convert': [
    'convertit en .matricule ou en .csv, selon la fin de OUT',
    'convert to .matricule or .csv, by OUT’s ending',
  ],
  'cli.convertGmNotes': [
    'conserve notes du MJ, étiquettes et figurines cachées',
    'keep GM notes, tags and hidden figures',
  ],
  'cli.badEnding': ['le nom doit finir par .matricule ou .csv', 'the name must end in .matricule or .csv'],
  'cli.oneCampaign': [
    'un tableau ne contient qu’une campagne, et ce fichier en a {count}',
    'a table holds one campaign, and this file has {count}',
  ],
  'cli.notInTable': ['absent du tableau. {loss}', 'not in the table. {loss}'],
  'cli.ownRules': [
    'un tableau ne contient pas les règles de la campagne ; ailleurs, ses chiffres peuvent différer',
    'a table does not hold the campaign’s rules; elsewhere its figures may differ',
  ],
  'cli.converted': [
    '{file} : {characters, plural, one {# personnage} other {# personnages}}{packs, plural, =0 {} one {, # pack} other {, # packs}}',
    '{file}: {characters, plural, one {# character} other {# characters}}{packs, plural, =0 {} one {, # pack} other {, # packs}}',
  ],
} satisfies MessageTable
