import { isFields } from '@/core/data/objects'
import type { MigrationStep } from './migration-step'

/** The one chain for the database and every file. The first goes from version 1 to 2. */
export const MIGRATIONS: readonly MigrationStep[] = [
  {
    // The level was its mission's, in another record. It goes on reading it there until `withLevelKept` meets it.
    record({ type, data }) {
      if (type === 'fight' && isFields(data)) data.level = null
    },
  },
]
