import { isAltered } from '@/formats/matricule/stored-record'
import type { Vault } from '@/formats/matricule/vault'
import { loadLaterMessages } from '@/locales/translator'
import { Refusal, type Message } from '@/core/i18n/message'
import { startNewLog } from './database'
import { replaceSilentFactory } from './factory'
import { holdingCopies, type MirrorSync } from './mirror-sync'
import { examine } from './recovery/examine'
import type { Mender, Repository } from './repository'
import { allIds, eachRow, readRows, type RowReader } from './rows'

/** Told what was put right, in sentences, and which records of the database that changed. */
export type Reporter = (findings: Message[], changed: string[]) => void

/** Keeps the three copies sound while the app runs, by the same reconciliation as a recovery at start. */
export class Upkeep implements Mender {
  private reopening: Promise<void> | undefined

  constructor(
    private readonly repository: Repository,
    private readonly vault: Vault,
    private readonly sync: MirrorSync,
    private readonly report: Reporter,
  ) {}

  checkRoom(): Promise<void> {
    return this.vault.checkRoom()
  }

  mend(ids: readonly string[]): Promise<void> {
    return ids.length === 0 ? Promise.resolve() : holdingCopies(() => this.reconcile(ids))
  }

  async reopen(): Promise<void> {
    const { journal } = this.repository
    if (!journal.interrupted) return
    this.reopening ??= holdingCopies(async () => {
      await this.checkRoom()
      await replaceSilentFactory()
      const trouble = await examine(journal, this.vault)
      if (trouble && 'reason' in trouble) throw new Refusal(trouble.reason)
      await startNewLog()
      if (trouble) await this.reconcile()
      journal.interrupted = false
    }).finally(() => (this.reopening = undefined))
    await this.reopening
  }

  /** Once the mirror has caught up, since a second copy comes first. */
  async unbundle(pause?: () => Promise<void>): Promise<void> {
    await this.sync.drain()
    await (await import('./unbundle')).unbundle(this.repository, pause)
  }

  /** Reads every record in both copies, so that damage to one is mended while the other is sound. */
  async audit(pause: () => Promise<void> = async () => undefined): Promise<void> {
    const { database } = this.repository
    if (!(await this.sync.drain())) return
    await startNewLog()
    const mirrored = new Map(await this.vault.checkCopies())
    const suspects: string[] = []
    const read: RowReader['rows'] = (ids) => pause().then(() => readRows(database, ids))
    for await (const row of eachRow(await allIds(database), read)) {
      if (isAltered(row) || mirrored.get(row.id) !== (row.checksum ?? '')) suspects.push(row.id)
      mirrored.delete(row.id)
    }
    await this.mend([...suspects, ...mirrored.keys()])
  }

  private async reconcile(ids?: readonly string[]): Promise<void> {
    const [{ planRecovery }, { mend, recover }, { findingsOf }, { windowSource }] = await Promise.all([
      import('./recovery/plan'),
      import('./recovery/apply'),
      import('./recovery/findings'),
      import('./recovery/sources'),
      loadLaterMessages(),
    ])
    const { database, journal } = this.repository
    const plan = await planRecovery(database, this.vault, { ids, window: windowSource(this.sync.unsentRows) })
    const findings = findingsOf(plan, ids && (await this.vault.mirrorContents()))
    await (ids ? mend : recover)(journal, this.vault, plan)
    const changed = plan.verdicts.flatMap(({ own, winner }) => (own === winner ? [] : winner.id))
    this.report(
      findings.map(({ message }) => message),
      changed,
    )
  }
}
