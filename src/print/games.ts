import type { Dossier } from '@/formats/dossier'
import type { Translator } from '@/locales/translator'
import type { Picture } from './layout/canvas'
import type { Chapter } from './layout/pages'

export interface SheetRequest {
  dossier: Dossier
  translator: Translator
  /** The character's name, never empty. */
  name: string
  portrait: Picture | null
}

/** What a game provides to be printed. */
export interface GamePrinter {
  sheet(request: SheetRequest): Chapter
}

const PRINTERS: Record<string, () => Promise<GamePrinter>> = {
  halo: async () => (await import('./halo')).haloPrinter,
}

export function loadPrinter(game: string): Promise<GamePrinter> {
  const load = Object.hasOwn(PRINTERS, game) ? PRINTERS[game] : undefined
  if (!load) throw new RangeError(`No printed sheet for ${game}`)
  return load()
}
