import type { GameTable } from '@/formats/roster/game-table'
import type { CryHavocEntry } from '@/rules/cry-havoc/entries'
import type { Rules } from '@/rules/cry-havoc/ruleset'
import type { Sheet } from '@/rules/cry-havoc/sheet'
import { columns } from './columns'
import { reader } from './read'
import { leftOut, writer } from './write'

export const cryHavocTable: GameTable<Sheet, Rules, CryHavocEntry> = { columns, reader, writer, leftOut }
