import type { MessageTable } from '@/locales/table'

export const simulatorMessages = {} satisfies MessageTable
