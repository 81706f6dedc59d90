import type { GameTable } from '@/formats/table/game-table'
import type { CryHavocEntry } from '@/games/cry-havoc/rules/entries'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import type { Sheet } from '@/games/cry-havoc/rules/sheet'
import { columns } from './columns'
import { posts } from './posted'
import { reader } from './read'
import { leftOut, writer } from './write'

export const cryHavocTable: GameTable<Sheet, Rules, CryHavocEntry> = {
  columns,
  reader,
  writer,
  leftOut,
  posts,
}
