import type { MessageTable } from '@/locales/table'

/** Reading and writing tables. */
export const spreadsheetMessages = {
  'spreadsheet.cell': ['ligne {row}, colonne {column}', 'row {row}, column {column}'],
} satisfies MessageTable
