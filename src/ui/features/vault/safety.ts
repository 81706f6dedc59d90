import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef } from 'vue'
import { namingFile, reasonOf } from '@/formats/problems'
import type { BackupListing, BackupReason, BackupStatus, Vault } from '@/formats/matricule/vault'
import { host } from '@/host'
import type { PendingFile } from '@/host/host'
import { sameData } from '@/core/data/hash'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import type { BackupPreview } from '@/storage/backup-preview'
import { FEWEST_BUNDLED } from '@/storage/bundles'
import { MirrorSync, type MirrorView } from '@/storage/mirror-sync'
import { Upkeep } from '@/storage/upkeep'
import { t } from '@/ui/kit/i18n'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { whenIdle } from '@/ui/kit/idle'

/** How long closing waits for the mirror. The outbox keeps the rest for the next start. */
const LAST_MIRROR_MS = 3000
/** Lets the first screen paint. */
const AUDIT_DELAY_MS = 1000

/** The copies kept outside the database: how they stand, and what went wrong with them. */
export const useSafety = defineStore('safety', () => {
  const workspace = useWorkspace()
  const toasts = useToasts()
  const tasks = useTasks()
  const { repository } = workspace.data
  const mirror = shallowReactive<MirrorView>({ waiting: 0, problem: null })
  const backups = shallowRef<BackupStatus | null>(null)
  /** What was found damaged since the app started, until the user has read it. */
  const reports = shallowRef<Message[]>([])
  /** The backup that the restore dialog is open on. */
  const restoring = shallowRef<BackupPreview | null>(null)
  /** Once started. */
  let copies: { vault: Vault; sync: MirrorSync; upkeep: Upkeep } | undefined
  let backupsAsked = 0

  /** Work is only "saved" once it would outlive the loss of the database. */
  const saveState = computed(() => {
    if (workspace.status.kind !== 'saved') return workspace.status.kind
    if (mirror.problem) return 'uncopied'
    return mirror.waiting > 0 ? 'saving' : 'saved'
  })

  async function refreshBackups(): Promise<void> {
    backups.value = (await copies?.vault.backupStatus()) ?? null
  }

  /** A backup that the mirror's holes stopped is made again once they are mended. */
  async function afterBackup(): Promise<void> {
    const isOurs = backupsAsked > 0
    await refreshBackups()
    if (!isOurs && backups.value?.lacking.length) await backUp('auto').catch(() => undefined)
  }

  function report(findings: Message[], changed: string[]): void {
    const news = findings.filter((finding) => !reports.value.some((known) => sameData(known, finding)))
    if (news.length > 0) reports.value = [...reports.value, ...news]
    if (changed.length > 0) void workspace.takeIn(changed)
  }

  async function start(vault: Vault): Promise<void> {
    const sync = new MirrorSync(repository, vault, mirror)
    const upkeep = new Upkeep(repository, vault, sync, report)
    copies = { vault, sync, upkeep }
    repository.mender = upkeep
    host.onBackupsChanged(() => void afterBackup())
    await sync.start()
    // What makes these fail is on show already: a mirror or a database that cannot be used.
    const unbundle = (): Promise<void> => upkeep.unbundle(whenIdle).catch(() => undefined)
    repository.journal.onWritten((rows) => rows.length >= FEWEST_BUNDLED && void unbundle())
    const audit = (): Promise<void> => upkeep.audit(whenIdle).catch(() => undefined)
    setTimeout(() => void unbundle().then(audit), AUDIT_DELAY_MS)
  }

  /** Tells whether everything is in the mirror. */
  async function drain(): Promise<boolean> {
    await workspace.data.flush()
    return (await copies?.sync.drain()) ?? true
  }

  /** Backups are made from the mirror, so one that is behind or damaged must not pass for the present. */
  async function backUp(reason: BackupReason): Promise<void> {
    async function attempt(): Promise<string[]> {
      await drain()
      if (workspace.status.kind === 'failed') throw new Refusal(workspace.status.reason)
      if (mirror.problem) throw new Refusal(mirror.problem)
      return (await copies?.vault.backUp(reason)) ?? []
    }
    backupsAsked++
    try {
      const lacking = await attempt()
      if (lacking.length === 0) return
      await copies?.upkeep.mend(lacking)
      if ((await attempt()).length > 0) throw new Refusal(msg('problem.unreadableCopy'))
    } finally {
      backupsAsked--
    }
  }

  async function beforeClosing(): Promise<boolean> {
    const saved = await workspace.data.flush()
    await Promise.race([copies?.sync.drain(), new Promise((resolve) => setTimeout(resolve, LAST_MIRROR_MS))])
    return saved
  }

  /** The backup that is being made at the user's request, so that a second click makes no other. */
  const making = shallowRef<'now' | 'file' | null>(null)

  async function make(which: 'now' | 'file', work: () => Promise<Message | null>): Promise<void> {
    if (making.value) return
    making.value = which
    try {
      const done = await work()
      if (done) toasts.show(done)
    } catch (error) {
      toasts.show(msg('backups.notMade', { reason: reasonOf(error) }), { tone: 'warning' })
    }
    making.value = null
  }

  /** A backup wherever the user likes, with the edits that could not be saved. */
  function saveBackupAs(): Promise<void> {
    return make('file', async () => {
      const { backUpWorkspace } = await import('@/storage/backup-of-workspace')
      const title = t('backups.fileName', { date: new Date().toISOString().slice(0, 10) })
      const saved = await host.saveBackup(title, backUpWorkspace(workspace.data, copies?.vault))
      return saved && msg('files.saved', { name: saved.name })
    })
  }

  /** Opens the restore dialog on a backup of any size. */
  async function preview({ name, size, read }: PendingFile): Promise<void> {
    const [{ previewBackup }] = await Promise.all([
      import('@/storage/backup-preview'),
      workspace.data.flush(),
    ])
    const found = await tasks.run(msg('sharing.reading', { name }), (watcher) =>
      namingFile(name, () => previewBackup(repository, { size, read }, watcher)),
    )
    restoring.value = found ?? null
  }

  async function restoreFromFile(): Promise<void> {
    const file = await host.chooseBackup()
    if (file) await preview(file)
  }

  async function previewListed({ name, bytes }: BackupListing): Promise<void> {
    const vault = copies?.vault
    if (vault) await preview({ name, size: bytes, read: () => vault.readBackup(name) })
  }

  async function chooseFolder(): Promise<void> {
    await drain()
    await host.chooseBackupFolder?.()
    await refreshBackups()
  }

  return {
    mirror,
    saveState,
    backups,
    reports,
    restoring,
    making,
    start,
    drain,
    beforeClosing,
    refreshBackups,
    saveBackupAs,
    preview,
    previewListed,
    restoreFromFile,
    chooseFolder,
    backUp,
    backUpNow: (): Promise<void> => make('now', () => backUp('auto').then(() => msg('backups.made'))),
  }
})
