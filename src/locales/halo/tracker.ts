import type { MessageTable } from '@/locales/table'

export const trackerMessages = {} satisfies MessageTable
