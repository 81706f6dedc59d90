import { bundleKeys, idsOfBundle } from './bundles'
import type { Repository } from './repository'
import { isStandIn } from './rows'

/** Gives the bundled records their own rows. No record changes, so it can be cut short anywhere, or run twice at once. */
export async function unbundle(repository: Repository, pause?: () => Promise<void>): Promise<void> {
  const { database } = repository
  const { records, bundles } = database
  const keys = await bundleKeys(database)
  if (keys.length > 0) await repository.mender?.checkRoom()
  for (const key of keys) {
    await pause?.()
    const ids = idsOfBundle(key)
    // This mends them, if the bundle is damaged.
    const rows = await repository.rows(ids)
    await database.transaction('rw', [records, bundles], async () => {
      if ((await bundles.where(':id').equals(key).count()) === 0) return
      const own = await records.bulkGet(ids)
      const moving = rows.flatMap((row, index) => (row && own[index] === undefined ? row : []))
      await records.bulkPut(moving.filter((row) => !isStandIn(row)))
      if (!moving.some(isStandIn)) return bundles.delete(key)
      // One that could not be read at all may be read another day.
      if (moving.every(isStandIn)) return
      // It stays to tell of the records that no copy could mend, with only what is left of them.
      const remains = rows.map((row) => (row && isStandIn(row) ? { data: row.data } : null))
      await bundles.put(remains, key)
    })
  }
}
