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
  'tables.noRows': [
    'aucune ligne nommée sous les en-têtes',
    'there is no character or entry under the headings',
  ],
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
    '« {name} » est seul sur sa ligne, et devient un personnage ; si c’est un titre, écartez la ligne',
    '“{name}” is alone in its row, and becomes a character; if it is a title, leave the row out',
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
    'Des personnages ou des entrées du catalogue, sous des en-têtes en français ou en anglais. Seul le nom est obligatoire, et vous verrez tout avant d’importer.',
    'Characters or library entries, under headings in French or English. Only the name is required, and you see everything before it is imported.',
  ],
  'tables.fromFile': ['Depuis un fichier', 'From a file'],
  'tables.fileDetail': [
    'Un classeur (XLSX, XLS, ODS), un CSV, ou des profils dans un fichier texte.',
    'A workbook (XLSX, XLS, ODS), a CSV file, or stat blocks in a text file.',
  ],
  'tables.choose': ['Choisir un fichier…', 'Choose a file…'],
  'tables.fromCells': ['Depuis le presse-papiers', 'From the clipboard'],
  'tables.pasted': ['Texte collé', 'Pasted text'],
  'tables.pasteHere': [
    'Collez ici des cellules avec leurs en-têtes, ou des profils pris sur un forum.',
    'Paste cells with their headings here, or stat blocks from a forum.',
  ],
  'tables.readCells': ['Lire ce texte', 'Read this text'],
  'tables.known': ['Colonnes usuelles', 'Usual columns'],
  'tables.knownDetail': [
    'Un nom du catalogue apporte ses chiffres ; ceux de la ligne l’emportent. Toute autre colonne pourra être associée à la main.',
    'A name from the catalogue brings its figures, and those in the row override them. Any other column can be mapped by hand.',
  ],
  'tables.blank': ['Enregistrer un tableau vierge…', 'Save a blank table…'],
  'tables.blankName': ['Effectif', 'Roster'],
  'tables.startOver': ['Autre tableau', 'Another table'],
  'tables.reading': ['Lecture du tableau…', 'Reading the table…'],
  'tables.unreadable': ['Rien ne peut être importé tel quel', 'Nothing can be imported as it stands'],
  'tables.stopped': ['Lecture annulée.', 'Reading was cancelled.'],
  'tables.encoding': ['Encodage', 'Encoding'],
  'tables.automatic': ['Automatique', 'Automatic'],
  'tables.headerRow': ['En-têtes', 'Headings'],
  'tables.noHeadings': ['Pas d’en-têtes', 'No headings'],
  'tables.columns': ['Colonnes', 'Columns'],
  'tables.column': ['Colonne {column}', 'Column {column}'],
  'tables.ignore': ['Ignorer', 'Leave out'],
  'tables.preview': ['Aperçu', 'Preview'],
  'tables.row': ['Ligne', 'Row'],
  'tables.problems': [
    '{count, plural, one {# ligne sera écartée si elle n’est pas corrigée} other {# lignes seront écartées si elles ne sont pas corrigées}}',
    '{count, plural, one {# row is left out until it is mended} other {# rows are left out until they are mended}}',
  ],
  'tables.warnings': [
    '{count, plural, one {# remarque} other {# remarques}}',
    '{count, plural, one {# thing} other {# things}} to know',
  ],
  'tables.otherGame': ['Cela semble fait pour {game}.', 'This looks as if it were made for {game}.'],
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
    'convertit en .matricule, .csv, .md ou .html, selon la fin de OUT',
    'convert to .matricule, .csv, .md or .html, by OUT’s ending',
  ],
  'cli.convertGmNotes': [
    'conserve notes du MJ, étiquettes et figurines cachées',
    'keep GM notes, tags and hidden figures',
  ],
  'cli.badEnding': [
    'le nom doit finir par .matricule, .csv, .md ou .html',
    'the name must end in .matricule, .csv, .md or .html',
  ],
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
  'tables.characters': ['Personnages', 'Characters'],
  'tables.firstName': ['Prénom', 'First name'],
  'tables.posted': ['Profil publié', 'Posted stat block'],
  'tables.asStated': ['Chiffre annoncé', 'As stated'],
  'tables.noCharacter': [
    'ce texte ne contient aucun personnage : ni profil chiffré, ni tableau avec une colonne « Nom »',
    'this text holds no character: no stat block, and no table with a “Name” column',
  ],
  'tables.sheetHidden': [
    'la feuille « {sheet} » est masquée, et n’est pas importée',
    'sheet “{sheet}” is hidden, and is not imported',
  ],
  'tables.tableSkipped': [
    'le tableau de la ligne {row} ({kind}) n’est pas importé',
    'the table at row {row} ({kind}) is not imported',
  ],
  'tables.takenFor': ['lue comme « {meaning} »', 'read as “{meaning}”'],
  'tables.readAs': ['« {name} » est lu comme {meaning}', '“{name}” is read as {meaning}'],
  'tables.unknownName': [
    '« {name} » n’est pas au catalogue : {outcome}',
    '“{name}” is not in the catalogue: {outcome}',
  ],
  'tables.madeCustom': ['entrée créée sur mesure, à vérifier', 'made as a custom entry, to be checked'],
  'tables.nameTwice': [
    'une ligne précédente porte le même nom ; les deux sont importées',
    'an earlier row has the same name; both are imported',
  ],
  'tables.overstated': [
    '{stated} est annoncé, mais la fiche donne {given}',
    '{stated} is stated, but the sheet gives {given}',
  ],
  'tables.adjusted': [
    'la fiche donnait {given}, et un ajustement la porte à {stated}',
    'the sheet gave {given}, and an adjustment makes it {stated}',
  ],
  'tables.adjust': ['Ajuster les fiches aux chiffres annoncés', 'Adjust the sheets to the stated figures'],
  'tables.notAsPosted': ['la fiche ne reproduit pas : {found}', 'the sheet does not give back: {found}'],
  'tables.recalled': [
    'les colonnes sont associées comme la dernière fois pour ces en-têtes',
    'the columns are mapped as they were last time for these headings',
  ],
  'tables.game': ['Jeu', 'Game'],
  'tables.switchGame': ['Lire pour ce jeu', 'Read it for that game'],
  'tables.readAsKind': ['Ce qui est listé', 'What is listed'],
  'tables.whichKind': ['Que liste ce tableau ?', 'What does this table list?'],
  'tables.turned': ['Un par colonne, et non par ligne', 'One to a column, not to a row'],
  'tables.inRows': [
    'En-têtes en {count, plural, one {ligne} other {lignes}} {places}',
    'Headings in {count, plural, one {row} other {rows}} {places}',
  ],
  'tables.inColumns': [
    'En-têtes en {count, plural, one {colonne} other {colonnes}} {places}',
    'Headings in {count, plural, one {column} other {columns}} {places}',
  ],
  'tables.keepInNotes': [
    'Garder {count, plural, one {cette colonne ignorée} other {ces # colonnes ignorées}} en notes',
    'Keep {count, plural, one {the unknown column} other {the # unknown columns}} as notes',
  ],
  'tables.unknowns': ['Valeurs inconnues ou devinées', 'Unknown or guessed values'],
  'tables.meaningOf': ['Sens de « {value} »', 'Meaning of “{value}”'],
  'tables.guessed': ['{meaning} (deviné)', '{meaning} (guessed)'],
  'tables.asWritten': ['Laisser tel quel', 'Leave as it is'],
  'tables.cells': ['Cellules', 'Cells'],
  'tables.toTake': ['Tableaux à importer', 'Tables to import'],
  'tables.columnShort': ['Col.', 'Col.'],
  'tables.takeColumn': ['Importer la colonne {column}', 'Import column {column}'],
  'tables.mendColumn': ['Colonne {column} : {heading}', 'Column {column}: {heading}'],
  'tables.takeRow': ['Importer la ligne {row}', 'Import row {row}'],
  'tables.mend': ['Ligne {row} : {heading}', 'Row {row}: {heading}'],
  'tables.faultyOnly': [
    'Ne montrer que {count, plural, one {la ligne écartée} other {les # lignes écartées}}',
    'Show only {count, plural, one {the row} other {the # rows}} left out',
  ],
  'tables.submitBoth': [
    'Importer {count, plural, one {# personnage} other {# personnages}} et {entries, plural, one {# entrée} other {# entrées}}',
    'Import {count, plural, one {# character} other {# characters}} and {entries, plural, one {# entry} other {# entries}}',
  ],
  'cli.kind': [
    'ce que liste un tableau : character, weapon, armor…',
    'what a table lists: character, weapon, armor…',
  ],
  'cli.gameChosen': [
    'les en-têtes laissent un doute ; lu pour {game} (--game {id})',
    'the headings leave a doubt; read for {game} (--game {id})',
  ],
  'cli.kindChosen': [
    'les en-têtes laissent un doute ; lu comme {kind}, mais --kind peut dire {rivals}',
    'the headings leave a doubt; read as {kind}, but --kind can say {rivals}',
  ],
  'cli.kept.notPost': [
    'ce fichier ne contient pas des profils écrits par Matricule',
    'this file does not hold stat blocks written by Matricule',
  ],
} satisfies MessageTable
