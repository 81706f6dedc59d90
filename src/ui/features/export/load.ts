import type { useFiles } from './files'

/** The store, for the first screen, which starts without it. */
export const loadFiles = async (): Promise<ReturnType<typeof useFiles>> =>
  (await import('./files')).useFiles()
