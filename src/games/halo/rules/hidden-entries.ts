import { firstFew, msg, type Message } from '@/core/i18n/message'
import { copiesOf } from './copies'
import type { HaloCatalogue } from './entries'
import type { Sheet } from './sheet'

const NAMES_SHOWN = 6

/** Ready-made sheets are built whole, since one without its species is of no use. This names what the campaign lacks for them. */
export function hiddenEntriesIn(sheets: readonly Sheet[], catalogue: HaloCatalogue): Message | null {
  const ids = new Set(sheets.flatMap(copiesOf).map(([, { entry }]) => entry.id))
  const names = [...ids].flatMap((id) => {
    const listed = catalogue.get(id)
    return listed?.hidden ? [listed.entry.name] : []
  })
  if (names.length === 0) return null
  return msg('halo.hiddenEntries', { count: names.length, names: firstFew(names, NAMES_SHOWN) })
}
