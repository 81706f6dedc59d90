import { miniatureMessages } from './miniatures'
import { fightMessages } from './fights'
import { postMessages } from './post'
import { rosterMessages } from './roster'
import { sharingMessages } from './sharing'
import { campaignMessages } from './campaign'
import { castMessages } from './cast'
import { historyMessages } from './history'
import { safetyMessages } from './safety'
import { referenceMessages } from './reference'
import { shellMessages } from './shell'
import { keyboardMessages } from './keyboard'
import { menuMessages } from './menu'
import { problemMessages } from './problems'
import { commonMessages } from './common'

export const appMessages = {
  ...miniatureMessages,
  ...fightMessages,
  ...postMessages,
  ...rosterMessages,
  ...sharingMessages,
  ...campaignMessages,
  ...castMessages,
  ...historyMessages,
  ...safetyMessages,
  ...referenceMessages,
  ...shellMessages,
  ...keyboardMessages,
  ...menuMessages,
  ...problemMessages,
  ...commonMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof appMessages, true> {}
}
