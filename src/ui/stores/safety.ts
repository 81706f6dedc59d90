import { defineStore } from 'pinia'
import { shallowReactive, shallowRef } from 'vue'
import type { OpenedBackup } from '@/formats/backup'
import { reasonOf } from '@/formats/problems'
import type { BackupReason, BackupStatus } from '@/formats/vault'
import { host } from '@/host'
import { msg, Refusal, type Message } from '@/rules/core/message'
import { MirrorSync, type MirrorView } from '@/storage/mirror-sync'
import { mirrorAgain } from '@/storage/recovery'
import { t } from '@/ui/i18n'
import { useToasts } from './toasts'
import { useWorkspace } from './workspace'

/** How long closing waits for the mirror. The outbox keeps the rest for the next start. */
const LAST_MIRROR_MS = 800

/** The copies kept outside the database: how they stand, and what went wrong with them. */
export const useSafety = defineStore('safety', () => {
  const workspace = useWorkspace()
  const toasts = useToasts()
  const { vault } = host
  const { repository } = workspace.data
  const mirror = shallowReactive<MirrorView>({ waiting: 0, problem: null })
  const sync = vault && new MirrorSync(repository.journal, vault, mirror)
  const backups = shallowRef<BackupStatus | null>(null)
  /** What was found damaged since the app started, until the user has read it. */
  const reports = shallowRef<Message[]>([])
  /** The backup that the restore dialog is open on. */
  const restoring = shallowRef<OpenedBackup | null>(null)
  let started = false
  let lastLacking = ''

  async function refreshBackups(): Promise<void> {
    backups.value = (await vault?.backupStatus()) ?? null
  }

  /** A backup that found holes in the mirror is followed by a whole one. Holes that stay are not tried again. */
  async function afterBackup(): Promise<void> {
    await refreshBackups()
    const lacking = backups.value?.lacking ?? []
    const isNews = lacking.length > 0 && lacking.join() !== lastLacking
    lastLacking = lacking.join()
    if (!isNews) return
    await mirrorAgain(repository.journal, lacking)
    await backUp('auto')
  }

  function start(): void {
    if (!vault || !sync) return
    started = true
    repository.rescuer = {
      copyOf: ({ id, type }) => vault.readMirrored({ id, type }),
      rescued: (problem) => (reports.value = [...reports.value, msg('safety.rescued', { problem })]),
    }
    sync.start()
    host.onBackupsChanged(() => void afterBackup())
  }

  /** Tells whether everything is in the mirror. */
  async function drain(): Promise<boolean> {
    await workspace.data.flush()
    return (await sync?.drain()) ?? true
  }

  /** Backups are made from the mirror, so one that is behind must not pass for the present. */
  async function backUp(reason: BackupReason): Promise<void> {
    await drain()
    if (workspace.status.kind === 'failed') throw new Refusal(workspace.status.reason)
    if (mirror.problem) throw new Refusal(mirror.problem)
    await vault?.backUp(reason)
  }

  async function beforeClosing(): Promise<boolean> {
    const saved = await workspace.data.flush()
    if (started)
      await Promise.race([sync?.drain(), new Promise((resolve) => setTimeout(resolve, LAST_MIRROR_MS))])
    return saved
  }

  /** A backup wherever the user likes, with the edits that could not be saved. */
  async function saveBackupAs(): Promise<void> {
    const { backUpWorkspace } = await import('@/storage/restore')
    const title = t('backups.fileName', { date: new Date().toISOString().slice(0, 10) })
    const saved = await host.saveFile({
      kind: 'matricule',
      title,
      bytes: await backUpWorkspace(workspace.data, vault),
    })
    if (saved) toasts.show(msg('files.saved', { name: saved.name }))
  }

  async function restoreFromFile(): Promise<void> {
    const { chooseBackupFile } = await import('@/ui/safety/open-backup')
    restoring.value = await chooseBackupFile()
  }

  async function chooseFolder(): Promise<void> {
    await drain()
    await vault?.chooseBackupFolder()
    await refreshBackups()
  }

  async function backUpNow(): Promise<void> {
    try {
      await backUp('auto')
      toasts.show(msg('backups.made'))
    } catch (error) {
      toasts.show(msg('backups.notMade', { reason: reasonOf(error) }), { tone: 'warning' })
    }
  }

  return {
    mirror,
    backups,
    reports,
    restoring,
    start,
    drain,
    beforeClosing,
    refreshBackups,
    saveBackupAs,
    restoreFromFile,
    chooseFolder,
    backUp,
    backUpNow,
  }
})
