// IndexedDB charges by the row and by the byte. A large import is therefore stored many characters to a row, where what
// they share is written once, and each gets its own row afterwards. A record's own row outdates its place in a bundle.
import { childOf, groupedBy } from '@/core/data/objects'
import type { StoredRecord } from '@/formats/matricule/stored-record'
import type { BundleKey, Database } from './database'

/** Fewer new characters than this get their own rows at once. */
export const FEWEST_BUNDLED = 1000

export const idsOfBundle = (key: BundleKey): string[] => key.split(' ').slice(1)

export const isOfCampaign = (key: BundleKey, campaignId: string): boolean => key.startsWith(`${campaignId} `)

export const bundleKeys = ({ bundles }: Database): Promise<BundleKey[]> =>
  bundles.toCollection().primaryKeys()

/** Only a record that has no row yet can be bundled. */
export const isNewCharacter = ({ type, revision, deleted }: StoredRecord): boolean =>
  type === 'character' && revision === 1 && !deleted

/** Makes one bundle of each campaign's characters among a few hundred. */
export function putBundles({ bundles }: Database, rows: readonly StoredRecord[]): Promise<unknown> {
  const groups = [...groupedBy(rows, ({ data }) => String(childOf(data, 'campaignId')))]
  return Promise.all(
    groups.map(([campaignId, members]) =>
      bundles.put(members, [campaignId, ...members.map(({ id }) => id)].join(' ')),
    ),
  )
}

/**
 * What is stored under ids that had no row of their own: null where it cannot be read. `keys` must have been listed
 * before that was found, so that a row which leaves its bundle meanwhile is not missed.
 */
export async function bundledRows(
  { bundles, records }: Database,
  keys: readonly BundleKey[],
  ids: readonly string[],
): Promise<Map<string, unknown>> {
  const wanted = new Set(ids)
  const found = new Map<string, unknown>()
  for (const key of ids.length > 0 ? keys : []) {
    const held = idsOfBundle(key)
    if (!held.some((id) => wanted.has(id))) continue
    const rows = await bundles
      .get(key)
      .then((bundle) => (bundle === undefined ? records.bulkGet(held) : bundle))
      .catch(() => null)
    for (const [index, id] of held.entries()) if (wanted.has(id)) found.set(id, childOf(rows, index) ?? null)
  }
  return found
}
