import type { GameTable } from '@/formats/table/game-table'
import type { SkirmishEntry } from '@/games/skirmish/rules/entries'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { Sheet } from '@/games/skirmish/rules/sheet'
import { columns } from './columns'
import { posts } from './posted'
import { reader } from './read'
import { leftOut, writer } from './write'

export const skirmishTable: GameTable<Sheet, Rules, SkirmishEntry> = {
  columns,
  reader,
  writer,
  leftOut,
  posts,
}
