import { APP_VERSION } from '@/formats/app-version'
import { FORMAT_VERSION, refuseNewer } from '@/formats/matricule/migrations'
import { reasonOf } from '@/formats/problems'
import { follows, type Vault } from '@/formats/matricule/vault'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import type { Identity } from '@/storage/database'
import type { Journal } from '@/storage/journal'

const OPEN_ATTEMPTS = 3
const OPEN_PAUSE_MS = 400

/** Why the app must not start as if nothing had happened. Copies that are `apart` may yet turn out to agree. */
export type Trouble =
  { kind: 'empty' } | { kind: 'apart' } | { kind: 'unopenable' | 'noRoom'; reason: Message }

/** Chromium now and then fails to open a sound database, and succeeds a moment later. */
async function openPatiently(journal: Journal): Promise<{ identity: Identity; hasRecords: boolean }> {
  for (let attempt = 1; ; attempt++) {
    try {
      return {
        identity: await journal.open(),
        hasRecords: (await journal.database.records.limit(1).primaryKeys()).length > 0,
      }
    } catch (error) {
      if (error instanceof Refusal || attempt === OPEN_ATTEMPTS) throw error
      await new Promise((resolve) => setTimeout(resolve, OPEN_PAUSE_MS))
    }
  }
}

/** Compares the database's lineage with the mirror's mark, and writes to neither copy. Refuses newer data. */
export async function examine(journal: Journal, vault: Vault): Promise<Trouble | null> {
  // A mirror that cannot be read is reported by the sync, or by the offer to restore a backup.
  const reading = vault.mirrorStatus().catch(() => null)
  const opened = await openPatiently(journal).catch((error: unknown) => {
    if (error instanceof Refusal) throw error
    return reasonOf(error)
  })
  const mirror = await reading
  refuseNewer(mirror?.mark?.version ?? 1)
  if (!('identity' in opened)) {
    const cause = await vault.checkRoom().then(() => null, reasonOf)
    return cause ? { kind: 'noRoom', reason: cause } : { kind: 'unopenable', reason: opened }
  }

  const { identity, hasRecords } = opened
  if (!hasRecords) {
    const { backups, problem } = await vault.backupStatus()
    return mirror?.hasRecords || backups.length > 0 || (mirror && problem) ? { kind: 'empty' } : null
  }
  if (identity.unfinished === 'recovery') return { kind: 'empty' }
  if (!mirror) return null
  const isCurrent = follows(identity, mirror.mark) && (mirror.mark?.sequence ?? 0) >= identity.mirrored
  return isCurrent ? null : { kind: 'apart' }
}

/** A new release takes a backup before it writes anything. Without one, a format is never upgraded. */
export async function upgrade(journal: Journal, vault: Vault): Promise<Identity> {
  const identity = await journal.identity()
  if (identity.version === FORMAT_VERSION && identity.app === APP_VERSION) return identity
  await vault.backUp('migration').catch((error: unknown) => {
    if (identity.version < FORMAT_VERSION)
      throw new Refusal(msg('recovery.noUpgrade', { reason: reasonOf(error) }))
  })
  await journal.upgrade()
  return identity
}
