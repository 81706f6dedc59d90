import type { MessageTable } from '@/locales/table'

export const attackMessages = {} satisfies MessageTable
