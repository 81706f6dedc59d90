import { miniatureMessages } from './miniatures'
import { fightMessages } from './fights'
import { postMessages } from './post'
import { rosterMessages } from './roster'
import { pdfMessages } from './pdf'
import { sharingMessages } from './sharing'
import { tableMessages } from './tables'
import { campaignMessages } from './campaign'
import { castMessages } from './cast'
import { historyMessages } from './history'
import { safetyMessages } from './safety'
import { referenceMessages } from './reference'
import { spreadsheetMessages } from './spreadsheet'
import { libraryMessages } from './library'
import { shellMessages } from './shell'
import { keyboardMessages } from './keyboard'
import { menuMessages } from './menu'
import { terminalMessages } from './terminal'
import { problemMessages } from './problems'
import { printMessages } from './print'
import { commonMessages } from './common'

export const appMessages = {
  ...miniatureMessages,
  ...fightMessages,
  ...postMessages,
  ...rosterMessages,
  ...pdfMessages,
  ...sharingMessages,
  ...tableMessages,
  ...campaignMessages,
  ...castMessages,
  ...historyMessages,
  ...safetyMessages,
  ...referenceMessages,
  ...spreadsheetMessages,
  ...libraryMessages,
  ...shellMessages,
  ...keyboardMessages,
  ...menuMessages,
  ...terminalMessages,
  ...problemMessages,
  ...printMessages,
  ...commonMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof appMessages, true> {}
}
