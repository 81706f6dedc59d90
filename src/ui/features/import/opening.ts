import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { useRouter } from 'vue-router'
import { startsAsMap } from '@/formats/map/signature'
import { namingFile } from '@/formats/problems'
import { host } from '@/host'
import { openedKindOf, readWhole, type OpenedFile, type OpenedKind, type PendingFile } from '@/host/host'
import { startsAsPdf } from '@/formats/pdf/signature'
import { msg } from '@/core/i18n/message'
import { ofType } from '@/core/records/records'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useSafety } from '@/ui/features/vault/safety'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useTables } from '@/ui/features/import/tables/tables'

/** Every file that the user opens, by menu, drop or double click, goes through here to its reader. */
export const useOpening = defineStore('opening', () => {
  const router = useRouter()
  const safety = useSafety()
  const tasks = useTasks()
  const toasts = useToasts()
  const queue: PendingFile[] = []
  let working = false

  async function openMatricule({ name, bytes }: OpenedFile): Promise<void> {
    const file = await tasks.run(msg('sharing.reading', { name }), (watcher) =>
      namingFile(name, async () => {
        const [{ readEnvelope }, { matriculeIn }] = await Promise.all([
          import('@/formats/matricule/envelope'),
          import('@/formats/matricule/matricule-file'),
        ])
        const envelope = await readEnvelope(bytes)
        return envelope.content === 'backup' ? 'backup' : matriculeIn(envelope, watcher)
      }),
    )
    if (!file) return
    if (file === 'backup') return safety.preview({ name, size: bytes.length, read: () => [bytes] })
    const { useImports } = await import('./imports')
    if (file.content !== 'pack') return void (await useImports().importRecords(name, file.records))
    const { usePacks } = await import('@/ui/features/library/packs')
    await namingFile(name, () => usePacks().adopt(ofType(file.records, 'pack')))
    await router.push({ name: 'library', params: { section: 'packs' } })
  }

  async function openMap(file: OpenedFile): Promise<void> {
    const [{ mapFromFile }, { useMaps }] = await Promise.all([
      import('@/ui/features/map/new-maps'),
      import('@/ui/features/map/maps'),
    ])
    const made = await mapFromFile(file)
    if (made) await router.push(useMaps().add(made))
  }

  const READERS: Record<OpenedKind, (file: OpenedFile) => Promise<void>> = {
    matricule: openMatricule,
    pocket: openMatricule,
    map: openMap,
    pdf: async (file) => (await import('./returned-pdf')).openPdf(file),
    table: (file) => useTables().importFile(file),
  }

  async function openOne(pending: PendingFile): Promise<void> {
    const [{ startsAsBackup }] = await Promise.all([
      import('@/formats/matricule/backup'),
      useCampaign().ready(),
    ])
    if (await startsAsBackup(pending.read)) return safety.preview(pending)
    const file = await readWhole(pending)
    const kind = openedKindOf(file.name)
    // A download may have lost its ending.
    const byContent = startsAsPdf(file.bytes) ? 'pdf' : startsAsMap(file.bytes) ? 'map' : kind
    await READERS[kind === 'matricule' ? byContent : kind](file)
  }

  const isAsking = (): boolean => safety.restoring !== null || router.currentRoute.value.name === 'import'

  /** One file at a time: each waits for the questions of the one before, and a bad one stops no other. */
  async function open(files: readonly PendingFile[]): Promise<void> {
    queue.push(...files)
    if (working) return
    working = true
    for (let next = queue.shift(); next; next = queue.shift()) {
      await openOne(next).catch(toasts.report)
      if (queue.length === 0 || !isAsking()) continue
      toasts.show(msg('sharing.waiting', { count: queue.length }))
      await until(isAsking).toBe(false)
    }
    working = false
  }

  return { open, choose: async (): Promise<void> => open(await host.chooseFiles()) }
})
