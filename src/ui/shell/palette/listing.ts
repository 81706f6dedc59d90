// The rows that the palette shows, from what matches at once and what the full-text index adds.
import { FileText } from '@lucide/vue'
import type { Finding } from './finding'
import type { ResultGroup } from './result-groups'
import type { TextFindings } from './text-findings'

/** A thousand unggoy must not hide the rule about them. */
const SHOWN_PER_GROUP = 8
const SHOWN_ALONE = 30
/** They take two lines each. */
const SHOWN_TEXTS = 12

export interface ListedGroup extends ResultGroup {
  /** How many match, shown or not. */
  total: number
}

/** The user's own words come after all that matches by name, and before the descriptions of entries and rules. */
export const yieldsToTexts = ({ id, isByName }: ResultGroup): boolean =>
  isByName === false && (id === 'catalogue' || id === 'rules')

export function listing(
  instant: readonly ResultGroup[],
  texts: Pick<TextFindings, 'items' | 'total' | 'isNear'>,
): ListedGroup[] {
  const limit = instant.length === 1 && texts.items.length === 0 ? SHOWN_ALONE : SHOWN_PER_GROUP
  const unlisted = new Map(texts.items.map((item) => [item.key, item]))
  // What both find is listed once, in its first place, with the line that matches.
  function merged(item: Finding): Finding {
    const hit = item.key === undefined ? undefined : unlisted.get(item.key)
    unlisted.delete(item.key)
    return hit?.line ? { ...item, line: hit.line, run: hit.run } : item
  }
  const groups = instant.map((group): ListedGroup => ({
    ...group,
    items: group.items.slice(0, limit).map(merged),
    total: group.items.length,
  }))
  if (unlisted.size === 0) return groups

  const at = texts.isNear ? -1 : instant.findIndex(yieldsToTexts)
  return groups.toSpliced(at < 0 ? groups.length : at, 0, {
    id: 'texts',
    icon: FileText,
    items: [...unlisted.values()].slice(0, SHOWN_TEXTS),
    total: texts.total - texts.items.length + unlisted.size,
  })
}
