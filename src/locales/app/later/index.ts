import { dossierMessages } from '@/locales/app/dossier'
import { helpMessages } from '@/locales/app/help'
import { libraryMessages } from '@/locales/app/library'
import { mapMessages } from '@/locales/app/map'
import { noteMessages } from '@/locales/app/notes'
import { pdfMessages } from '@/locales/app/pdf'
import { peopleMessages } from '@/locales/app/people'
import { pocketMessages } from '@/locales/app/pocket'
import { printMessages } from '@/locales/app/print'
import { searchMessages } from '@/locales/app/search'
import { spreadsheetMessages } from '@/locales/app/spreadsheet'
import { tableMessages } from '@/locales/app/tables'
import { terminalMessages } from '@/locales/app/terminal'

/** What neither the first screen nor the main process says. They come with any game's messages. */
export const laterMessages = {
  ...dossierMessages,
  ...helpMessages,
  ...libraryMessages,
  ...mapMessages,
  ...noteMessages,
  ...pdfMessages,
  ...peopleMessages,
  ...pocketMessages,
  ...printMessages,
  ...searchMessages,
  ...spreadsheetMessages,
  ...tableMessages,
  ...terminalMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof laterMessages, true> {}
}
