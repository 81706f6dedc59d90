import { printMessages } from './print'
import { commonMessages } from './common'

export const appMessages = { ...printMessages, ...commonMessages }

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof appMessages, true> {}
}
