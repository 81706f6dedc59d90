import { APP_VERSION } from '@/formats/app-version'
import { readBackup, type Backup } from '@/formats/backup'
import { FORMAT_VERSION, refuseNewer } from '@/formats/migrations'
import { reasonOf } from '@/formats/problems'
import type { StoredRecord } from '@/formats/stored-record'
import { isAhead, type Vault } from '@/formats/vault'
import { sameData } from '@/rules/core/hash'
import { Refusal, type Message } from '@/rules/core/message'
import type { Identity } from './database'
import { asideRow, type Journal } from './journal'

const OPEN_ATTEMPTS = 3
const OPEN_PAUSE_MS = 400

/** Why the app must not start as if nothing had happened. */
export type Trouble = { kind: 'empty' } | { kind: 'behind' } | { kind: 'unopenable'; reason: Message }

/** Chromium now and then fails to open a sound database, and succeeds a moment later. */
async function openPatiently(journal: Journal): Promise<{ identity: Identity; hasRecords: boolean }> {
  for (let attempt = 1; ; attempt++) {
    try {
      await journal.database.open()
      return {
        identity: await journal.identity(),
        hasRecords: (await journal.database.records.limit(1).primaryKeys()).length > 0,
      }
    } catch (error) {
      if (error instanceof Refusal || attempt === OPEN_ATTEMPTS) throw error
      await new Promise((resolve) => setTimeout(resolve, OPEN_PAUSE_MS))
    }
  }
}

/** Compares the database with the copies, before anything is written. Throws a Refusal for newer data. */
export async function diagnose(journal: Journal, vault: Vault | null): Promise<Trouble | null> {
  // A mirror that cannot be read is reported by the sync, or by the offer to restore a backup.
  const reading = vault?.mirrorStatus().catch(() => null)
  const opened = await openPatiently(journal).catch((error: unknown) => {
    if (error instanceof Refusal || !vault) throw error
    return reasonOf(error)
  })
  if (!vault) return null
  const isSound = 'identity' in opened && opened.hasRecords
  const mirror = await reading
  refuseNewer(mirror?.mark?.version ?? 1)

  if (!('identity' in opened)) return { kind: 'unopenable', reason: opened }
  if (isSound) return mirror && isAhead(mirror, opened.identity) ? { kind: 'behind' } : null
  const { backups, problem } = await vault.backupStatus()
  return !mirror || mirror.hasRecords || backups.length > 0 || problem ? { kind: 'empty' } : null
}

/** A new release takes a backup before it writes anything. Without one, a format is never upgraded. */
export async function upgrade(journal: Journal, vault: Vault | null): Promise<void> {
  const { version, app } = await journal.identity()
  if (version === FORMAT_VERSION && app === APP_VERSION) return
  await vault
    ?.backUp('migration')
    .catch((error: unknown) => (version < FORMAT_VERSION ? Promise.reject(error) : undefined))
  await journal.upgrade()
}

function isNewer(copy: StoredRecord, own: StoredRecord | undefined, sameLineage: boolean): boolean {
  if (!own) return true
  return sameLineage ? copy.revision > own.revision : copy.updatedAt > own.updatedAt
}

/**
 * Takes in each row that is newer than the database's own, exactly as it was stored, in one transaction.
 * Nothing is deleted, and what is replaced by another database's row is set aside.
 */
async function adopt(
  journal: Journal,
  copies: StoredRecord[],
  from: { databaseId?: string; sequence: number } | null,
): Promise<void> {
  const { records, summaries, outbox, meta } = journal.database
  const identity = await journal.identity()
  const sameLineage = from?.databaseId === identity.databaseId
  await journal.database.transaction('rw', [records, summaries, outbox, meta], async () => {
    const own = await records.bulkGet(copies.map(({ id }) => id))
    const taken = copies.filter((copy, index) => isNewer(copy, own[index], sameLineage))
    const takenIds = new Set(taken.map(({ id }) => id))
    const replaced = own.filter(
      (row, index) => row && takenIds.has(row.id) && !sameData(row.data, copies[index]?.data),
    )
    await records.bulkPut([...taken, ...(sameLineage ? [] : (replaced as StoredRecord[]).map(asideRow))])
    await summaries.clear()

    const inStep = new Set(
      copies.filter((copy, index) => takenIds.has(copy.id) || sameData(copy, own[index])).map(({ id }) => id),
    )
    const ids = await records.toCollection().primaryKeys()
    await outbox.clear()
    await outbox.bulkPut(ids.filter((id) => !from || !inStep.has(id)).map((id) => ({ id, lane: 1 })))
    await meta.update('identity', { mirrored: 0 })
    await journal.become(
      from?.databaseId ?? identity.databaseId,
      Math.max(identity.sequence, from?.sequence ?? 0) + 1,
    )
  })
}

/** Queues records whose mirror files were damaged or deleted while the database stayed sound. */
export async function mirrorAgain({ database }: Journal, ids: readonly string[]): Promise<void> {
  await database.outbox.bulkPut(ids.map((id) => ({ id, lane: 1 })))
}

/** Gives what could not be brought back. */
export async function recoverFromMirror(journal: Journal, vault: Vault): Promise<Message[]> {
  // The mirror stays whole either way; a backup folder that is out of reach must not block the rescue.
  await vault.backUp('restore').catch(() => undefined)
  const { mark } = await vault.mirrorStatus()
  const { rows, problems } = await readBackup(await vault.readMirror())
  await adopt(journal, rows, mark ?? { sequence: 0 })
  const { databaseId, sequence, version } = await journal.identity()
  await vault.attachMirror({ mark: { databaseId, sequence, version }, merged: true })
  return problems
}

export async function recoverFromBackup(journal: Journal, vault: Vault, { rows }: Backup): Promise<void> {
  await vault.setMirrorAside()
  await adopt(journal, rows, null)
}
