import type { Entry } from '@/core/catalogue/entry'
import type { Catalogue } from '@/core/catalogue/pack'
import type { NewId } from '@/core/data/zod'
import type { Ruleset } from '@/core/explain/ruleset'
import type { Label } from '@/core/i18n/message'
import type { Language } from '@/core/i18n/text'
import type { PostedLines } from '@/formats/post/posted'
import type { Block, TextLine } from '@/formats/post/read'
import type { EntryColumn } from './entry-column'
import type { Column } from './listing'
import type { Names } from './names'
import type { Row } from './rows'
import type { Cells } from './table'

export interface TableSetting<Rules extends Ruleset = Ruleset, E extends Entry = Entry> {
  catalogue: Catalogue<E>
  names: Names<E>
  rules: Rules
  newId: NewId
  /** Of what is written: cells, or the reason for an adjustment. */
  language: Language
}

export interface SheetWriter<Sheet> {
  cellsOf(sheet: Sheet): Cells
}

/** How a game reads back the stat blocks that the app posts for it. */
export interface PostReader<Sheet, Rules extends Ruleset, E extends Entry> {
  /** What its lines begin with. */
  leads: readonly Label[]
  /** As much as a table's columns can say. */
  cellsOf(lines: PostedLines, names: Names<E>): Cells
  /** The sheet read from those cells, given the rest: its state, and whatever makes its figures the posted ones. */
  fitted(sheet: Sheet, lines: PostedLines, setting: TableSetting<Rules, E>): Sheet
}

/** What a game provides for its sheets to be read from a table or a text, and written to a table. */
export interface GameTable<Sheet = unknown, Rules extends Ruleset = Ruleset, E extends Entry = Entry> {
  /** Those of the sheet. Name, role, squad, tags and notes are every game's. */
  columns(): Column[]
  /** What a table of entries has beyond its plain fields. */
  entryColumns?(kind: E['kind']): EntryColumn<E>[]
  reader(setting: TableSetting<Rules, E>): (row: Row) => Sheet
  writer(setting: TableSetting<Rules, E>): SheetWriter<Sheet>
  /** What a sheet has that the one read back from its row does not. */
  leftOut(sheet: Sheet, readBack: Sheet): Label[]
  posts: PostReader<Sheet, Rules, E>
  /** The characters in a text that somebody else wrote. */
  blocksIn?(lines: readonly TextLine[], names: Names<E>): Block[]
}
