import { gameIds, hasPart, loadPart } from '@/core/game/registry'
import { msg, Refusal } from '@/core/i18n/message'
import { prepareGame } from '@/formats/matricule/record-check'
import type { GameTable } from './roster/game-table'

declare module '@/core/game/registry' {
  interface GameParts {
    table: GameTable
  }
}

export const gamesWithTables = (): string[] => gameIds().filter((id) => hasPart(id, 'table'))

/** How a game's characters fit in a spreadsheet. Loads its rules and its words too. */
export async function loadGameTable(game: string): Promise<GameTable> {
  const table = await loadPart(game, 'table')
  if (!table) throw new Refusal(msg('tables.unsupported'))
  const { style } = await prepareGame(game)
  return { ...table, withoutRoles: style.roles.length === 0 }
}
