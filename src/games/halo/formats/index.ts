import type { GameTable } from '@/formats/table/game-table'
import type { HaloEntry } from '@/games/halo/rules/entries'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { blocksIn } from './blocks'
import { columns } from './columns'
import { entryColumns } from './notation'
import { posts } from './posted'
import { reader } from './read'
import { leftOut, writer } from './write'

export const haloTable: GameTable<Sheet, Rules, HaloEntry> = {
  columns,
  entryColumns,
  reader,
  writer,
  leftOut,
  posts,
  blocksIn,
}
