import { fileName } from '@/formats/file-name'
import { refuseOversized } from '@/formats/limits'
import { namingFile } from '@/formats/problems'
import { msg, Refusal } from '@/rules/core/message'
import { FILE_KINDS, OPENED_KINDS, PLAYERS_PAGE, type FileKind, type Host, type PendingFile } from './host'
import { settleField } from './settle-field'

const DOWNLOAD_GRACE_MS = 60_000

/** A file that was picked or dropped. */
export function pendingFile(file: File): PendingFile {
  return () =>
    namingFile(file.name, async () => {
      refuseOversized(file.size)
      const buffer = await file.arrayBuffer().catch(() => {
        throw new Refusal(msg('sharing.notReadable'))
      })
      return { name: file.name, bytes: new Uint8Array(buffer) }
    })
}

function pickFiles(kinds: readonly FileKind[], multiple: boolean): Promise<PendingFile[]> {
  const accept = kinds.flatMap((kind) => FILE_KINDS[kind].map((ending) => `.${ending}`)).join(',')
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])].map(pendingFile))
    input.click()
  })
}

function download(title: string, ending: string, bytes: Uint8Array): string {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'application/octet-stream' }))
  link.download = fileName(title, ending)
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS)
  return link.download
}

export const browserHost: Host = {
  kind: 'browser',
  vault: null,
  onBackupsChanged: () => undefined,
  systemLanguages: async () => [...navigator.languages],
  // A page has no native menu or frame to dress, and no menu to send it commands.
  setAppearance: async () => undefined,
  rewordMenu: async () => undefined,
  onCommand: () => undefined,
  async openFile(kind) {
    const [read] = await pickFiles([kind], false)
    return read ? read() : null
  },
  chooseFiles: () => pickFiles(OPENED_KINDS, true),
  onFiles: () => undefined,
  saveFile: async ({ kind, title, bytes }) => ({
    name: download(title, FILE_KINDS[kind][0], bytes),
    warnings: [],
  }),
  renderPdf: async (job) => (await import('./browser-pdf')).runner.one(job),
  async savePdf(request, watcher) {
    const { runner, zipped } = await import('./browser-pdf')
    const several = request.to === 'folder'
    watcher.onProgress?.(0)
    try {
      const { bytes, warnings } = await (several ? zipped(request, watcher) : runner.one(request, watcher))
      return { name: download(request.title, several ? 'zip' : 'pdf', bytes), warnings }
    } catch (error) {
      if (watcher.signal?.aborted) return null
      throw error
    }
  },
  async openPlayersWindow() {
    const opened = window.open(PLAYERS_PAGE, 'matricule-players', 'popup,width=1280,height=720')
    if (!opened) throw new Refusal(msg('fight.players.blocked'))
  },
  guardClose({ isSaved, flush }) {
    window.addEventListener('beforeunload', (event) => {
      settleField()
      if (isSaved()) return
      event.preventDefault()
      void flush()
    })
  },
}
