import { recognise } from '@/formats/table/catalogue-import'
import { loadGameTable, gamesWithTables } from '@/formats/table/games'
import type { Grid } from '@/formats/table/spreadsheet/grid'
import { knownColumns } from '@/formats/table/spreadsheet/table'
import type { Game } from '@/core/game/game'
import { loadedGame } from '@/core/game/registry'
import { isCatalogue, rosterColumns, rostersIn, type MappedGrid } from './columns'
import type { RosterColumn } from './game-table'

export interface TableReader {
  game: Game
  columns: RosterColumn[]
}

export function loadTableReaders(ids: readonly string[] = gamesWithTables()): Promise<TableReader[]> {
  return Promise.all(
    ids.map(async (id) => ({ columns: rosterColumns(await loadGameTable(id)), game: loadedGame(id) })),
  )
}

export interface Reading {
  game: Game
  /** None if it is a catalogue. */
  rosters: MappedGrid[]
  /** How many headings the game knows. */
  known: number
}

/** What each game makes of a table, the one that knows most of its headings first. Those that know none are left out. */
export function readingsOf(grids: readonly Grid[], readers: readonly TableReader[]): Reading[] {
  return readers
    .map(({ game, columns }) => {
      const rosters = rostersIn(grids, game, columns)
      const catalogues = grids.flatMap(
        (grid) => (isCatalogue(grid, game, columns) && recognise(grid, { game })) || [],
      )
      const known = [...rosters, ...catalogues].reduce((sum, { header }) => sum + knownColumns(header), 0)
      return { game, rosters, known }
    })
    .filter(({ known }) => known > 0)
    .sort((a, b) => b.known - a.known)
}
