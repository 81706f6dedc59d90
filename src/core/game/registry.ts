import { msg, type Message, type MessageKey } from '@/core/i18n/message'
import type { Game, GameOutline } from './game'

/** What a game can provide. Each layer above adds the parts that it asks for. */
export interface GameParts {
  outline: GameOutline
  rules: Game
}

/** A part that a game leaves out is a feature that it does not have. */
export type PartLoaders = { [Part in keyof GameParts]?: () => Promise<GameParts[Part]> }

const games = new Map<string, PartLoaders>()
const loaded = new Map<string, Game>()
const outlines = new Map<string, GameOutline>()

/** The games come here by themselves, when a program imports `@/games`: no shared code names one. */
export function addGame(id: string, parts: PartLoaders): void {
  games.set(id, parts)
}

/** In the order of `src/games/index.ts`. */
export const gameIds = (): string[] => [...games.keys()]

export const defaultGame = (): string => gameIds()[0] ?? ''

export function isGame(id: unknown): id is string {
  return typeof id === 'string' && games.has(id)
}

export function titleOf(id: string): Message {
  return msg(`game.${id}` as MessageKey)
}

export function hasPart(id: string, part: keyof GameParts): boolean {
  return games.get(id)?.[part] !== undefined
}

export async function loadPart<Part extends keyof GameParts>(
  id: string,
  part: Part,
): Promise<GameParts[Part] | undefined> {
  return games.get(id)?.[part]?.()
}

export async function loadGame(id: string): Promise<Game> {
  const game = loaded.get(id) ?? (await loadPart(id, 'rules'))
  if (game) loaded.set(id, game)
  return loadedGame(id)
}

/** For code that cannot wait. Reading a record loads its game. */
export function loadedGame(id: string): Game {
  const game = loaded.get(id)
  if (!game) throw new RangeError(`The game "${id}" is not loaded`)
  return game
}

export async function loadOutline(id: string): Promise<void> {
  const outline = outlines.get(id) ?? (await loadPart(id, 'outline'))
  if (outline) outlines.set(id, outline)
}

/** Reading a campaign loads this much of its game. */
export const loadedOutline = (id: string): GameOutline => outlines.get(id) ?? loadedGame(id)
