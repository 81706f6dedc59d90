import type { Migration } from './migrations'

/** The one chain for the database and every file. The first goes from version 1 to 2. */
export const MIGRATIONS: readonly Migration[] = []
