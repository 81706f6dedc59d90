import type { Listed } from '@/core/catalogue/entry'
import { matcher } from '@/core/i18n/text'
import { searchTextOf } from './field-text'

/** Keeps the order, except that a match in the name comes before one in the description. */
export function searchEntries<Found extends Pick<Listed, 'entry'>>(
  list: readonly Found[],
  query: string,
): Found[] {
  const matches = matcher(query)
  const byName: Found[] = []
  const byDescription: Found[] = []
  for (const found of list) {
    const { name, all } = searchTextOf(found.entry)
    if (matches(name)) byName.push(found)
    else if (matches(all)) byDescription.push(found)
  }
  return [...byName, ...byDescription]
}
