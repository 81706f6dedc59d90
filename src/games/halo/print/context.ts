import { sheetContext, type SheetContext } from '@/print/context'
import type { SheetRequest } from '@/print/games'
import { headed, row, stack, together, type Block } from '@/print/layout/block'
import { accentColor } from '@/print/layout/marks'
import { remembered } from '@/print/layout/memo'
import { sectionTitle, writingLines } from '@/print/layout/ornaments'
import { accentOf } from '@/games/halo/rules/stat-block'
import { GUTTER } from '@/print/layout/theme'
import { listedOfKind } from '@/core/catalogue/pack'
import type { Label } from '@/core/i18n/message'
import type { EntryKind, EntryOf } from '@/games/halo/rules/entries'
import { isVehicle } from '@/games/halo/rules/machines'

export type Context = SheetContext<'halo'>

/** What a vehicle has no use for. Its talents' section stays, for its armour. */
const PERSONAL = ['skills', 'experience', 'plan', 'reminders']

export function contextOf(request: SheetRequest): Context {
  const context = sheetContext('halo', request, (sheet) => accentColor(accentOf(sheet)))
  return isVehicle(context.sheet)
    ? { ...context, shows: (part) => !PERSONAL.includes(part) && context.shows(part) }
    : context
}

/** A titled section, or nothing if its body is empty. */
export function section({ accent }: Context, title: string, body: Block, remark?: string): Block {
  return headed(sectionTitle(title, accent, remark), body, true)
}

const TITLE_ROOM = 15
const SMALLEST_NOTES = 31

/** Room that a page has left over becomes lines to write on. */
export function notesIn(height: number, title: string, { accent }: Context): Block | null {
  return height < SMALLEST_NOTES
    ? null
    : stack([sectionTitle(title, accent), writingLines(height - TITLE_ROOM)])
}

/** What stands beside the tracks, such as the body diagram, stretches to their height. */
export function besideTracks(tracks: Block, beside: (height: number) => Block): Block {
  return (width, fonts) => {
    const laid = tracks((width - GUTTER) / 2, fonts)
    return together(row([() => laid, beside(laid.height - TITLE_ROOM)], GUTTER), Infinity)(width, fonts)
  }
}

const COLLATORS = new Map<string, Intl.Collator>()

export function byName<Item>(
  { say, locale }: Context,
  items: readonly Item[],
  nameOf: (item: Item) => Label,
): Item[] {
  const { compare } = remembered(COLLATORS, locale, () => new Intl.Collator(locale))
  return items.toSorted((a, b) => compare(say(nameOf(a)), say(nameOf(b))))
}

/** The catalogue's entries of a kind, by name. */
export function entriesOf<Kind extends EntryKind>(context: Context, kind: Kind): EntryOf<Kind>[] {
  const entries = listedOfKind(context.catalogue, kind).map(({ entry }) => entry)
  return byName(context, entries, ({ name }) => name)
}
