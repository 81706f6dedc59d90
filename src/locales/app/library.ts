import type { MessageTable } from '@/locales/table'

/** The library and its packs. */
export const libraryMessages = {
  'library.updated': [
    '{count, plural, one {# entrée mise à jour} other {# entrées mises à jour}}',
    '{count, plural, one {# entry} other {# entries}} updated',
  ],
} satisfies MessageTable
