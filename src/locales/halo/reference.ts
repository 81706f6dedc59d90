import type { MessageTable } from '@/locales/table'

/** The rules, in our own words. */
export const referenceMessages = {
  'halo.topic.tests': ['Tests', 'Tests'],
} satisfies MessageTable
