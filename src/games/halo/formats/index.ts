import type { GameTable } from '@/formats/table/roster/game-table'
import type { HaloEntry } from '@/games/halo/rules/entries'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { columns } from './columns'
import { reader } from './read'
import { leftOut, writer } from './write'

export const haloTable: GameTable<Sheet, Rules, HaloEntry> = { columns, reader, writer, leftOut }
