import type { MessageTable } from '@/locales/table'

/** Reading and writing tables. */
export const spreadsheetMessages = {
  'spreadsheet.cell': ['ligne {row}, colonne {column}', 'row {row}, column {column}'],
  'spreadsheet.row': ['ligne {row}', 'row {row}'],
  'spreadsheet.inSheet': ['feuille « {sheet} », {cell}', 'sheet “{sheet}”, {cell}'],
  'spreadsheet.quoted': ['« {text} »', '“{text}”'],
  'spreadsheet.foreign': ['ce n’est pas un tableau CSV ou XLSX', 'this is not a CSV or XLSX table'],
  'spreadsheet.nul': [
    'un caractère nul s’y trouve : le fichier est sans doute endommagé',
    'it holds a null character, so the file is probably damaged',
  ],
  'spreadsheet.badWorkbook': [
    'classeur illisible (endommagé, protégé, .xls ou .ods) ; enregistrez-le en XLSX ou en CSV',
    'the workbook cannot be read (damaged, protected, .xls or .ods); save it as XLSX or CSV',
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
  'spreadsheet.mergedName': [
    'ce nom est fusionné sur plusieurs lignes ; réunissez-les en une seule',
    'this name is merged over several rows; make them one row',
  ],
  'spreadsheet.otherHeadings': [
    'd’autres en-têtes commencent ici ; mettez chaque tableau dans sa propre feuille',
    'other headings start here; give each table a sheet of its own',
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
} satisfies MessageTable
