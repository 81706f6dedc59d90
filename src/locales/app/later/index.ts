import { bulkMessages } from '@/locales/app/bulk'
import { campaignMessages } from '@/locales/app/campaign'
import { diceMessages } from '@/locales/app/dice'
import { dossierMessages } from '@/locales/app/dossier'
import { fightMessages } from '@/locales/app/fights'
import { helpMessages } from '@/locales/app/help'
import { historyMessages } from '@/locales/app/history'
import { keyboardMessages } from '@/locales/app/keyboard'
import { libraryMessages } from '@/locales/app/library'
import { mapMakingMessages } from '@/locales/app/map-making'
import { mapMessages } from '@/locales/app/map'
import { miniatureMessages } from '@/locales/app/miniatures'
import { mapSharingMessages } from '@/locales/app/map-sharing'
import { noteMessages } from '@/locales/app/notes'
import { pdfMessages } from '@/locales/app/pdf'
import { peopleMessages } from '@/locales/app/people'
import { pocketMessages } from '@/locales/app/pocket'
import { postMessages } from '@/locales/app/post'
import { printMessages } from '@/locales/app/print'
import { referenceMessages } from '@/locales/app/reference'
import { safetyMessages } from '@/locales/app/safety'
import { searchMessages } from '@/locales/app/search'
import { settingsMessages } from '@/locales/app/settings'
import { sharingMessages } from '@/locales/app/sharing'
import { sheetMessages } from '@/locales/app/sheet'
import { spreadsheetMessages } from '@/locales/app/spreadsheet'
import { tableMessages } from '@/locales/app/tables'
import { terminalMessages } from '@/locales/app/terminal'
import { simulatorMessages } from '@/locales/app/simulator'

/** What neither the first screen nor the main process says. They come with any game's messages. */
export const laterMessages = {
  ...bulkMessages,
  ...campaignMessages,
  ...diceMessages,
  ...dossierMessages,
  ...fightMessages,
  ...helpMessages,
  ...historyMessages,
  ...keyboardMessages,
  ...libraryMessages,
  ...mapMakingMessages,
  ...simulatorMessages,
  ...mapMessages,
  ...miniatureMessages,
  ...mapSharingMessages,
  ...noteMessages,
  ...pdfMessages,
  ...peopleMessages,
  ...pocketMessages,
  ...postMessages,
  ...printMessages,
  ...referenceMessages,
  ...safetyMessages,
  ...searchMessages,
  ...settingsMessages,
  ...sharingMessages,
  ...sheetMessages,
  ...spreadsheetMessages,
  ...tableMessages,
  ...terminalMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof laterMessages, true> {}
}
