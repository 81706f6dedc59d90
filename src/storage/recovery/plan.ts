import { reasonOf } from '@/formats/problems'
import type { Listed, Mark, Vault } from '@/formats/matricule/vault'
import { msg, type Message } from '@/core/i18n/message'
import { queuedIds } from '@/storage/outbox'
import type { Database } from '@/storage/database'
import { databaseSource, listedSource, mirrorSource, type Source } from './sources'
import { Survey, type Copy } from './survey'

/** What becomes of one record. */
export interface Verdict {
  winner: Copy
  /** The database's own copy. */
  own: Copy | undefined
  /** The other versions, which are set aside. */
  losers: Copy[]
  /** The mirror's copy is missing, damaged or another version, and not merely waiting for its turn. */
  isMirrorWrong: boolean
  isMirrored: boolean
}

/** For each record, the soundest copy among the database, the mirror and the backups. */
export interface Plan {
  sources: Source[]
  verdicts: Verdict[]
  /** Records with no usable copy anywhere. */
  lost: Listed[]
  /** The mark of the mirror that the database is to carry on. Null if it leaves the mirror aside. */
  mirror: { mark: Mark | null } | null
  /** Whose backups these are, should the mark be lost. */
  databaseId?: string
  /** The sources that could not be read at all. */
  problems: Message[]
}

const hasSameData = (a: Copy, b: Copy): boolean => a.digest === b.digest && a.deleted === b.deleted

/** Whether `copy` is the winner already, and needs no writing. One from before checksums gets its own. */
export function isInStep(copy: Copy | undefined, winner: Copy): boolean {
  return copy?.soundness === 'sound' && copy.checksum !== undefined && copy.checksum === winner.checksum
}

function verdictOn(copies: Copy[], winner: Copy, isQueued: boolean): Verdict {
  const from = (kind: Source['kind']): Copy | undefined => copies.find(({ source }) => source.kind === kind)
  const mirrored = from('mirror')
  const losers = copies.filter((copy, index) => {
    if (copies.findIndex((other) => hasSameData(other, copy)) < index || copy === winner) return false
    const { kind } = copy.source
    if (kind === 'database' || kind === 'window') return kind === 'database'
    // A backup is meant to lag, and so is a mirror whose turn has not come. The mirror keeps its own damaged files.
    const mayLag = kind === 'backup' || isQueued || winner.source.kind === 'window'
    if (copy.soundness === 'doubtful') return copy.clock > winner.clock
    return copy.soundness === 'sound' && !(mayLag && copy.revision < winner.revision)
  })
  const agrees = mirrored?.soundness === 'sound' && hasSameData(mirrored, winner)
  return {
    winner,
    own: from('database'),
    losers,
    isMirrorWrong: !agrees && !isQueued,
    isMirrored: isInStep(mirrored, winner),
  }
}

async function planOf(
  database: Database,
  survey: Survey,
  rest: Pick<Plan, 'mirror' | 'problems' | 'databaseId'>,
): Promise<Plan> {
  const queued = new Set(database.isOpen() ? await queuedIds(database) : [])
  const verdicts = [...survey.copies].flatMap(([id, copies]) => {
    const winner = survey.best(id)
    return winner ? verdictOn(copies, winner, queued.has(id)) : []
  })
  return { ...rest, sources: survey.sources, verdicts, lost: survey.missing() }
}

export interface Scope {
  /** Only these records, of a database that follows its mirror. */
  ids?: readonly string[]
  window?: Source
  isUnopenable?: boolean
  onRow?(): void
}

/** Reads every copy, and changes none. */
export async function planRecovery(database: Database, vault: Vault, scope: Scope = {}): Promise<Plan> {
  const survey = new Survey(scope.ids && new Set(scope.ids), scope.onRow)
  const problems: Message[] = []
  // One that will not open is set aside first, but the user may already see what the other copies hold.
  if (!scope.isUnopenable) await survey.add(databaseSource(database))
  if (scope.window) await survey.add(scope.window)
  const mark = await vault.mirrorStatus().then(
    (status) => status.mark,
    () => null,
  )
  const mirror = await survey.add(mirrorSource(vault)).then(
    () => ({ mark }),
    (error: unknown) => (problems.push(msg('recovery.mirrorUnreadable', { reason: reasonOf(error) })), null),
  )
  for (const record of await vault.mirrorContents()) survey.expect(record)

  const { backups, problem, databaseId } = await vault.backupStatus()
  if (problem) problems.push(msg('safety.backupFailed', { reason: problem }))
  // The latest is always read, for what the mirror has lost without a trace. One from before an update copies its holes.
  let hasLatest = scope.ids !== undefined
  for (const backup of backups.filter(({ own }) => own)) {
    if (hasLatest && !survey.isWanting) break
    try {
      await survey.add(listedSource(vault, backup))
      hasLatest ||= backup.reason !== 'migration'
    } catch (error) {
      problems.push(msg('problem.inFile', { file: backup.name, problem: reasonOf(error) }))
    }
  }
  return planOf(database, survey, { mirror, problems, databaseId })
}

/** From one backup that the user has chosen, in place of the mirror. */
export async function planFromBackup(database: Database, backup: Source, onRow?: () => void): Promise<Plan> {
  const survey = new Survey(undefined, onRow)
  await survey.add(databaseSource(database))
  await survey.add(backup)
  return planOf(database, survey, { mirror: null, problems: [] })
}
