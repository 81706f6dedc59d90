import type { Column, Row } from '@/formats/table/spreadsheet/table'
import type { Entry } from '@/core/catalogue/entry'
import type { Label, Message } from '@/core/i18n/message'
import type { Catalogue } from '@/core/catalogue/pack'
import type { Ruleset } from '@/core/explain/ruleset'
import type { Language } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'

export interface RosterColumn extends Column {
  /** The heading that an export writes. */
  label: Label
  /** A figure of an item, which a catalogue table could have too. */
  detail?: boolean
  /** Left out of the blank table. */
  rare?: boolean
}

export interface RosterRow extends Row {
  /** Says what was assumed. The same cause in the same column is told once, with a count. */
  warn(key: string, cause: Message): void
  refuse(key: string, cause: Message): void
}

/** A row's cells, by column key. */
export type Cells = Record<string, string | number | undefined>

export interface SheetWriter<Sheet> {
  cellsOf(sheet: Sheet): Cells
}

export interface TableSetting<Rules extends Ruleset = Ruleset, E extends Entry = Entry> {
  catalogue: Catalogue<E>
  rules: Rules
  newId: NewId
  /** Of what is written: cells, or the reason for an adjustment. */
  language: Language
}

/** What a game provides for its sheets to be read from a table, and written to one. */
export interface GameTable<Sheet = unknown, Rules extends Ruleset = Ruleset, E extends Entry = Entry> {
  /** Its figures are neither players' characters nor NPCs. Set when the table is loaded. */
  withoutRoles?: boolean
  /** Those of the sheet. Name, role, squad, tags and notes are every game's. */
  columns(): RosterColumn[]
  reader(setting: TableSetting<Rules, E>): (row: RosterRow) => Sheet
  writer(setting: TableSetting<Rules, E>): SheetWriter<Sheet>
  /** What a sheet has that the one read back from its row does not. */
  leftOut(sheet: Sheet, readBack: Sheet): Label[]
}
