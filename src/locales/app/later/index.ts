import { miniatureMessages } from '@/locales/app/miniatures'
import { fightMessages } from '@/locales/app/fights'
import { postMessages } from '@/locales/app/post'
import { sharingMessages } from '@/locales/app/sharing'
import { campaignMessages } from '@/locales/app/campaign'
import { historyMessages } from '@/locales/app/history'
import { safetyMessages } from '@/locales/app/safety'
import { referenceMessages } from '@/locales/app/reference'
import { keyboardMessages } from '@/locales/app/keyboard'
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
  ...miniatureMessages,
  ...fightMessages,
  ...postMessages,
  ...sharingMessages,
  ...campaignMessages,
  ...historyMessages,
  ...safetyMessages,
  ...referenceMessages,
  ...keyboardMessages,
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
