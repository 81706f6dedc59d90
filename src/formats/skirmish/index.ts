import type { GameTable } from '@/formats/roster/game-table'
import type { SkirmishEntry } from '@/rules/skirmish/entries'
import type { Rules } from '@/rules/skirmish/ruleset'
import type { Sheet } from '@/rules/skirmish/sheet'
import { columns } from './columns'
import { reader } from './read'
import { leftOut, writer } from './write'

export const skirmishTable: GameTable<Sheet, Rules, SkirmishEntry> = { columns, reader, writer, leftOut }
