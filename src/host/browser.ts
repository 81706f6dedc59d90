import { fileName } from '@/formats/file-name'
import { refuseOversized } from '@/formats/limits'
import { namingFile } from '@/formats/problems'
import type { Printed } from '@/print/options'
import { msg, Refusal } from '@/rules/core/message'
import type { Reply } from './bridge'
import {
  FILE_KINDS,
  type FileKind,
  type Host,
  type OpenedFile,
  type PdfRequest,
  type SaveRequest,
} from './host'
import { settleField } from './settle-field'

const DOWNLOAD_GRACE_MS = 60_000

export function readPickedFile(file: File): Promise<OpenedFile> {
  return namingFile(file.name, async () => {
    refuseOversized(file.size)
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }
  })
}

function pickFile(kind: FileKind): Promise<File | undefined> {
  const input = document.createElement('input')
  input.type = 'file'
  input.accept = FILE_KINDS[kind].map((ending) => `.${ending}`).join(',')
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0])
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
    const file = await pickFile(kind)
    return file ? readPickedFile(file) : null
  },
  saveFile: async (request) => ({ name: download(request), warnings: [] }),
  async savePdf(request) {
    const { bytes, warnings } = await printInWorker(request)
    return { name: download({ kind: 'pdf', title: request.title, bytes }), warnings }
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
