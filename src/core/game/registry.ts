import type { Game, GameOutline } from './game'
import { msg, type Message, type MessageKey } from '@/core/i18n/message'

const GAMES: Record<string, () => Promise<Game>> = {
  halo: async () => (await import('@/games/halo/rules/game')).halo,
  skirmish: async () => (await import('@/games/skirmish/rules/game')).skirmish,
  'cry-havoc': async () => (await import('@/games/cry-havoc/rules/game')).cryHavoc,
}

const OUTLINES: Record<string, () => Promise<{ outline: GameOutline }>> = {
  halo: () => import('@/games/halo/rules/outline'),
  skirmish: () => import('@/games/skirmish/rules/outline'),
  'cry-havoc': () => import('@/games/cry-havoc/rules/outline'),
}

export const GAME_IDS = Object.keys(GAMES)
export const DEFAULT_GAME = 'halo'

const loaded = new Map<string, Game>()
const outlines = new Map<string, GameOutline>()

export function isGame(id: unknown): id is string {
  return typeof id === 'string' && Object.hasOwn(GAMES, id)
}

export function titleOf(id: string): Message {
  return msg(`game.${id}` as MessageKey)
}

export async function loadGame(id: string): Promise<Game> {
  const load = isGame(id) ? GAMES[id] : undefined
  if (load && !loaded.has(id)) loaded.set(id, await load())
  return loadedGame(id)
}

/** For code that cannot wait. Reading a record loads its game. */
export function loadedGame(id: string): Game {
  const game = loaded.get(id)
  if (!game) throw new RangeError(`The game "${id}" is not loaded`)
  return game
}

export async function loadOutline(id: string): Promise<void> {
  const load = isGame(id) ? OUTLINES[id] : undefined
  if (load && !outlines.has(id)) outlines.set(id, (await load()).outline)
}

/** Reading a campaign loads this much of its game. */
export const loadedOutline = (id: string): GameOutline => outlines.get(id) ?? loadedGame(id)
