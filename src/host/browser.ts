import { fileName } from '@/formats/file-name'
import { refuseOversized } from '@/formats/limits'
import { namingFile } from '@/formats/problems'
import type { Printed } from '@/print/options'
import { msg, Refusal } from '@/rules/core/message'
import type { Reply } from './bridge'
import {
  FILE_KINDS,
  OPENED_KINDS,
  PLAYERS_PAGE,
  type FileKind,
  type Host,
  type PdfRequest,
  type PendingFile,
  type SaveRequest,
} from './host'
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

function download({ kind, title, bytes }: SaveRequest): string {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'application/octet-stream' }))
  link.download = fileName(title, FILE_KINDS[kind][0])
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS)
  return link.download
}

function printInWorker(request: PdfRequest): Promise<Printed> {
  const worker = new Worker(new URL('./browser-pdf-worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Printed>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply<Printed>>) =>
      data.ok ? resolve(data.value) : reject(new Refusal(data.reason))
    worker.onerror = ({ message }) =>
      reject(new Refusal(msg('problem.unexpected', { detail: message ?? '' })))
    worker.postMessage(request)
  }).finally(() => worker.terminate())
}

export const browserHost: Host = {
  kind: 'browser',
  vault: null,
  onBackupsChanged: () => undefined,
  systemLanguages: async () => [...navigator.languages],
  // A page has no native menu or frame to dress, and no menu to send it commands.
  setAppearance: async () => undefined,
  onCommand: () => undefined,
  async openFile(kind) {
    const [read] = await pickFiles([kind], false)
    return read ? read() : null
  },
  chooseFiles: () => pickFiles(OPENED_KINDS, true),
  onFiles: () => undefined,
  saveFile: async (request) => ({ name: download(request), warnings: [] }),
  async savePdf(request) {
    const { bytes, warnings } = await printInWorker(request)
    return { name: download({ kind: 'pdf', title: request.title, bytes }), warnings }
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
