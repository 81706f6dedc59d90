import { computed, ref, shallowRef, type Ref } from 'vue'
import { namingFile, reasonOf } from '@/formats/problems'
import type { BackupListing, Vault } from '@/formats/matricule/vault'
import { host } from '@/host'
import { msg, type Message } from '@/core/i18n/message'
import type { Journal } from '@/storage/journal'
import { goOnWithout, recover } from '@/storage/recovery/apply'
import { upgrade, type Trouble } from '@/storage/recovery/examine'
import { findingsOf, type Finding } from '@/storage/recovery/findings'
import { planFromBackup, planRecovery, type Plan } from '@/storage/recovery/plan'
import { backupSource, listedSource, type Source } from '@/storage/recovery/sources'

export interface Recovery {
  /** What Restore would carry out. */
  plan: Readonly<Ref<Plan | null>>
  findings: Readonly<Ref<Finding[]>>
  /** The plan made of one backup, which the user may leave for that of all the copies. */
  chosen: Ref<Plan | null>
  ofAllCopies: Ref<Plan | null>
  backups: Ref<BackupListing[]>
  failure: Ref<Message | null>
  /** How many rows the work in progress has read; null when there is none. */
  progress: Ref<number | null>
  /** Whether there turned out to be something to ask. */
  isAsking: Ref<boolean>
  look(): Promise<void>
  preview(backup?: BackupListing): Promise<void>
  restore(): Promise<void>
  goOn(): Promise<void>
  replaceDatabase(): Promise<void>
}

/** Writes nothing to the copies until the user has decided, unless they turn out to agree. */
export function useRecovery(
  { trouble, journal, vault }: { trouble: Trouble; journal: Journal; vault: Vault },
  done: (reports: Message[]) => void,
): Recovery {
  const ofAllCopies = shallowRef<Plan | null>(null)
  const chosen = shallowRef<Plan | null>(null)
  const backups = shallowRef<BackupListing[]>([])
  const failure = shallowRef<Message | null>(null)
  const progress = ref<number | null>(null)
  const isAsking = ref(trouble.kind !== 'apart')
  const plan = computed(() => chosen.value ?? ofAllCopies.value)
  const findings = computed(() => (plan.value ? findingsOf(plan.value) : []))
  const onRow = (): void => void (progress.value = (progress.value ?? 0) + 1)

  async function attempt(task: () => Promise<unknown>): Promise<void> {
    if (progress.value !== null) return
    progress.value = 0
    failure.value = null
    await task().catch((error: unknown) => {
      failure.value = msg('recovery.stopped', { reason: reasonOf(error) })
      isAsking.value = true
    })
    progress.value = null
  }

  const planFrom = (name: string, source: Source): Promise<Plan> =>
    namingFile(name, () => planFromBackup(journal.database, source, onRow))

  async function restore(): Promise<void> {
    if (!plan.value) return
    await recover(journal, vault, plan.value, onRow)
    done(findings.value.flatMap(({ tone, message }) => (tone === 'plain' ? [] : message)))
  }

  /** Offers the soundest of all the copies or, if this profile has none, the newest backup that can be read. */
  async function look(): Promise<void> {
    const isUnopenable = 'reason' in trouble
    if (!isUnopenable) await upgrade(journal, vault)
    const found = await planRecovery(journal.database, vault, { isUnopenable, onRow })
    failure.value = found.problems[0] ?? null
    if (found.verdicts.length > 0) ofAllCopies.value = found
    if (!isAsking.value && findings.value.length === 0) return restore()
    isAsking.value = true
    backups.value = (await vault.backupStatus()).backups
    for (const backup of backups.value) {
      if (plan.value || isUnopenable) return
      chosen.value = await planFrom(backup.name, listedSource(vault, backup)).catch(() => null)
    }
  }

  async function preview(backup?: BackupListing): Promise<void> {
    if (backup) chosen.value = await planFrom(backup.name, listedSource(vault, backup))
    const file = backup ? null : await host.chooseBackup()
    if (file) chosen.value = await planFrom(file.name, backupSource(file.read))
  }

  async function replaceDatabase(): Promise<void> {
    journal.database.close()
    await host.setDatabaseAside()
    location.reload()
  }

  return {
    ...{ plan, findings, chosen, ofAllCopies, backups, failure, progress, isAsking },
    look: () => attempt(look),
    preview: (backup) => attempt(() => preview(backup)),
    restore: () => attempt(restore),
    goOn: () => attempt(() => goOnWithout(journal, vault).then(() => done([]))),
    replaceDatabase: () => attempt(replaceDatabase),
  }
}
