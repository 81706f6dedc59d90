import { rosterMessages } from './roster'
import { castMessages } from './cast'
import { shellMessages } from './shell'
import { menuMessages } from './menu'
import { problemMessages } from './problems'
import { commonMessages } from './common'

export const appMessages = {
  ...rosterMessages,
  ...castMessages,
  ...shellMessages,
  ...menuMessages,
  ...problemMessages,
  ...commonMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof appMessages, true> {}
}
