import type { usePrinting } from './printing'

/** The store, for the first screen, which starts without it. */
export const loadPrinting = async (): Promise<ReturnType<typeof usePrinting>> =>
  (await import('./printing')).usePrinting()
