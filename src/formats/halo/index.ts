import type { GameTable } from '@/formats/roster/game-table'
import type { HaloEntry } from '@/rules/halo/entries'
import type { Rules } from '@/rules/halo/ruleset'
import type { Sheet } from '@/rules/halo/sheet'
import { columns } from './columns'
import { reader } from './read'
import { leftOut, writer } from './write'

export const haloTable: GameTable<Sheet, Rules, HaloEntry> = { columns, reader, writer, leftOut }
