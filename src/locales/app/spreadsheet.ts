import type { MessageTable } from '@/locales/table'

/** Reading and writing tables. */
export const spreadsheetMessages = {
  'spreadsheet.cell': ['ligne {row}, colonne {column}', 'row {row}, column {column}'],
  'spreadsheet.row': ['ligne {row}', 'row {row}'],
  'spreadsheet.inSheet': ['feuille « {sheet} », {cell}', 'sheet “{sheet}”, {cell}'],
  'spreadsheet.quoted': ['« {text} »', '“{text}”'],
  'spreadsheet.foreign': ['ce n’est ni un classeur, ni du texte', 'this is neither a workbook nor text'],
  'spreadsheet.nul': [
    'un caractère nul s’y trouve : le fichier est sans doute endommagé',
    'it holds a null character, so the file is probably damaged',
  ],
  'spreadsheet.badWorkbook': [
    'classeur illisible (endommagé ou protégé) ; enregistrez-le à nouveau, en XLSX ou en CSV',
    'the workbook cannot be read (damaged or protected); save it again, as XLSX or CSV',
  ],
  'spreadsheet.tooBig': [
    'le tableau dépasse {rows, number} lignes ou {columns, number} colonnes',
    'the table has more than {rows, number} rows or {columns, number} columns',
  ],
  'spreadsheet.strayQuote': [
    'un guillemet est ouvert sans être refermé en fin de cellule',
    'a quotation mark is opened and not closed at the end of its cell',
  ],
  'spreadsheet.aboveHeader': ['au-dessus des en-têtes, donc ignorée', 'above the headings, so left out'],
  'spreadsheet.unknownColumn': ['colonne inconnue, ignorée', 'unknown column, left out'],
  'spreadsheet.twice': [
    'une autre colonne donne déjà cette valeur',
    'another column already gives this value',
  ],
  'spreadsheet.tooManyCells': [
    'plus de cellules que d’en-têtes ; un texte qui contient le séparateur doit être entre guillemets',
    'more cells than headings; text that holds the separator needs quotation marks',
  ],
  'spreadsheet.uneven': [
    '{count, plural, one {# cellule} other {# cellules}} pour {expected} colonnes ; vérifiez que rien n’est décalé',
    '{count, plural, one {# cell} other {# cells}} for {expected} columns; check that nothing has shifted',
  ],
  'spreadsheet.uncalculated': [
    'le résultat de la formule manque ; ouvrez le classeur dans un tableur et réenregistrez-le',
    'the formula’s result is missing; open the workbook in a spreadsheet and save it again',
  ],
  'spreadsheet.date': [
    '« {found} » est une date, sans doute créée par le tableur ; mettez la colonne au format Texte et ressaisissez la valeur',
    '“{found}” is a date, probably made by the spreadsheet; format the column as Text and type the value again',
  ],
  'spreadsheet.formula': ['la formule a échoué ({found})', 'the formula failed ({found})'],
  'spreadsheet.ambiguous': [
    '« {found} » se lit de deux façons ; écrivez {whole} ou {decimal}',
    '“{found}” can be read two ways; write {whole} or {decimal}',
  ],
  'spreadsheet.number': [
    '« {found} » n’est pas un nombre de {min, number} à {max, number}',
    '“{found}” is not a number from {min, number} to {max, number}',
  ],
  'spreadsheet.wholeNumber': [
    '« {found} » n’est pas un nombre entier de {min, number} à {max, number}',
    '“{found}” is not a whole number from {min, number} to {max, number}',
  ],
  'spreadsheet.flag': ['« {found} » n’est ni oui ni non', '“{found}” is neither yes nor no'],
  'spreadsheet.footer': ['total ou pied de tableau, ignoré', 'a total or a footer, left out'],
  'spreadsheet.column': ['colonne {column}', 'column {column}'],
  'spreadsheet.line': ['profil de la ligne {line}', 'stat block at line {line}'],
  'spreadsheet.dice': [
    '« {found} » n’est pas un nombre entier : ce jeu emploie ici un chiffre fixe, pas des dés',
    '“{found}” is not a whole number: this game uses a fixed figure here, not dice',
  ],
  'spreadsheet.comment': ['commentaire, ignoré', 'a comment, left out'],
  'spreadsheet.section': [
    '« {title} » est lu comme le titre des lignes qui suivent',
    '“{title}” is read as the title of the rows below',
  ],
  'spreadsheet.nameless': ['ligne sans nom, ignorée', 'a row with no name, left out'],
  'spreadsheet.unticked': ['décochée', 'unticked'],
} satisfies MessageTable
