import { msg, Refusal } from '@/core/i18n/message'
import { prepareGame } from '@/formats/matricule/record-check'
import type { GameTable } from './roster/game-table'

const TABLES: Record<string, () => Promise<GameTable>> = {
  halo: async () => (await import('@/games/halo/formats')).haloTable,
  skirmish: async () => (await import('@/games/skirmish/formats')).skirmishTable,
  'cry-havoc': async () => (await import('@/games/cry-havoc/formats')).cryHavocTable,
}

export const TABLE_GAME_IDS = Object.keys(TABLES)

/** How a game's characters fit in a spreadsheet. Loads its rules and its words too. */
export async function loadGameTable(game: string): Promise<GameTable> {
  const load = Object.hasOwn(TABLES, game) ? TABLES[game] : undefined
  if (!load) throw new Refusal(msg('tables.unsupported'))
  const { bands } = await prepareGame(game)
  return { ...(await load()), withoutRoles: bands !== undefined }
}
