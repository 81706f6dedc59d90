import { msg, type Label } from '@/core/i18n/message'
import type { Entry } from './entry'

export const CITATION_FIELDS: readonly string[] = ['book', 'page']

/** "Core book, p. 42", or as much of it as the entry has. */
export function citationOf({ book, page }: Pick<Entry, 'book' | 'page'>): Label | null {
  if (page === '') return book === '' ? null : book
  return book === '' ? msg('catalogue.page', { page }) : msg('catalogue.bookAndPage', { book, page })
}
