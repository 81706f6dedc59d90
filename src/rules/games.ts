import type { Game } from './core/game'

const GAMES: Record<string, () => Promise<Game>> = {
  halo: async () => (await import('./halo/game')).halo,
}

export const DEFAULT_GAME = 'halo'

export function isGame(id: string): boolean {
  return Object.hasOwn(GAMES, id)
}

export function loadGame(id: string): Promise<Game> {
  const load = isGame(id) ? GAMES[id] : undefined
  if (!load) throw new RangeError(`No game is called ${id}`)
  return load()
}
