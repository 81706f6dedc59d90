import { msg, Refusal } from '@/core/i18n/message'
import { chunksIn } from './blob-chunks'
import {
  FILE_KINDS,
  OPENED_KINDS,
  PLAYERS_PAGE,
  readWhole,
  type FileKind,
  type Host,
  type PendingFile,
} from './host'
import { settleField } from './settle-field'

const DOWNLOAD_GRACE_MS = 60_000

/** A file that was picked or dropped. */
export function pendingFile(file: File): PendingFile {
  return { name: file.name, size: file.size, read: () => chunksIn(file) }
}

function pickFiles(kinds: readonly FileKind[], multiple: boolean): Promise<PendingFile[]> {
  const accept = kinds.flatMap((kind) => FILE_KINDS[kind].map((ending) => `.${ending}`)).join(',')
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])].map(pendingFile))
    input.click()
  })
}

async function download(title: string, ending: string, parts: (Uint8Array | Blob)[]): Promise<string> {
  const { fileName } = await import('@/formats/bytes/file-name')
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob(parts as BlobPart[], { type: 'application/octet-stream' }))
  link.download = fileName(title, ending)
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS)
  return link.download
}

const backupListeners: (() => void)[] = []

export const browserHost: Host = {
  kind: 'browser',
  openVault: async () =>
    (await import('./browser-vault')).openBrowserVault(() =>
      backupListeners.forEach((listener) => listener()),
    ),
  onBackupsChanged: (listener) => void backupListeners.push(listener),
  chooseBackupFolder: null,
  async setDatabaseAside() {
    await new Promise((resolve, reject) => {
      const deleting = indexedDB.deleteDatabase('matricule')
      Object.assign(deleting, { onsuccess: resolve, onerror: () => reject(deleting.error) })
    })
  },
  systemLanguages: async () => [...navigator.languages],
  // A page has no native menu or frame to dress, and no menu to send it commands.
  setAppearance: async () => undefined,
  rewordMenu: async () => undefined,
  onCommand: () => undefined,
  async openFile(kind) {
    const [file] = await pickFiles([kind], false)
    return file ? readWhole(file) : null
  },
  chooseBackup: async () => (await pickFiles(['matricule'], false))[0] ?? null,
  chooseFiles: () => pickFiles(OPENED_KINDS, true),
  onFiles: () => undefined,
  saveFile: async ({ kind, title, bytes }) => ({
    name: await download(title, FILE_KINDS[kind][0], [bytes]),
    warnings: [],
  }),
  async saveFolder({ title, files }) {
    const { zipSync } = await import('fflate')
    const bytes = zipSync(Object.fromEntries(files.map((it) => [`${it.folder}/${it.name}`, it.bytes])))
    return { name: await download(title, 'zip', [bytes]), warnings: [] }
  },
  async saveBackup(title, chunks) {
    // A browser moves blobs to its disk once they grow.
    const parts: Blob[] = []
    for await (const chunk of chunks) parts.push(new Blob([chunk as BlobPart]))
    return { name: await download(title, FILE_KINDS.matricule[0], parts), warnings: [] }
  },
  renderPdf: async (job) => (await import('./browser-pdf')).runner.one(job),
  async savePdf(request, watcher) {
    const { runner, zipped } = await import('./browser-pdf')
    const several = request.to === 'folder'
    watcher.onProgress?.(0)
    try {
      const { bytes, warnings } = await (several ? zipped(request, watcher) : runner.one(request, watcher))
      return { name: await download(request.title, several ? 'zip' : 'pdf', [bytes]), warnings }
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
