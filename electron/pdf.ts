import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { app } from 'electron'
import { fileNamer } from '@/formats/bytes/file-name'
import { reasonOf } from '@/formats/problems'
import type { Watcher } from '@/formats/slices'
import type { PdfRequests } from '@/host/bridge'
import type { PdfRequest, SavedFile } from '@/host/host'
import { PdfRunner, type Spawn } from '@/host/pdf-runner'
import type { Message } from '@/core/i18n/message'
import { chooseFolder, chooseSavePath, saveAt } from './dialogs'
import createWorker from './pdf-worker?nodeWorker'
import { openInViewer } from './viewer'
import type { MainWindow } from './window'

/** Laying out makes many short-lived objects, which a larger nursery collects less often. */
const RESOURCES = { maxYoungGenerationSizeMb: 96 }

const spawn: Spawn = (listener) => {
  const worker = createWorker({ workerData: app.getAppPath(), resourceLimits: RESOURCES })
  worker.on('message', listener)
  worker.on('error', (error) => listener({ reason: reasonOf(error) }))
  worker.on('exit', (code) => listener({ reason: reasonOf(`The PDF worker stopped with code ${code}`) }))
  return { post: (job) => worker.postMessage(job), stop: () => void worker.terminate() }
}

export function pdfRequests(main: MainWindow): PdfRequests {
  const runner = new PdfRunner(spawn)
  const running = new Map<number, AbortController>()

  /** Null if the page cancels it. */
  async function watched<Result>(
    ticket: number,
    work: (watcher: Watcher) => Promise<Result>,
  ): Promise<Result | null> {
    const controller = new AbortController()
    const { signal } = controller
    running.set(ticket, controller)
    try {
      return await work({ signal, onProgress: (share) => main.tell('pdfProgress', { ticket, share }) })
    } catch (error) {
      if (signal.aborted) return null
      throw error
    } finally {
      running.delete(ticket)
    }
  }

  /** Nobody was asked about replacing a file, so none is replaced. */
  async function toFolder(request: PdfRequest, watcher: Watcher): Promise<SavedFile | null> {
    const folder = await chooseFolder(main)
    if (!folder) return null
    watcher.onProgress?.(0)
    const nameFor = fileNamer('pdf', (name) => existsSync(join(folder, name)))
    const warnings: Message[] = []
    await runner.run(
      request,
      (file) => (warnings.push(...file.warnings), saveAt(join(folder, nameFor(file.name)), file.bytes)),
      watcher,
    )
    return { name: basename(folder), warnings }
  }

  async function deliver(request: PdfRequest, watcher: Watcher): Promise<SavedFile | null> {
    const { to, title } = request
    if (to === 'folder') return toFolder(request, watcher)
    const path = to === 'file' ? await chooseSavePath(main, 'pdf', title) : undefined
    if (path === null) return null
    watcher.onProgress?.(0)
    const { bytes, warnings } = await runner.one(request, watcher)
    return { name: await (path ? saveAt(path, bytes) : openInViewer(title, bytes)), warnings }
  }

  return {
    renderPdf: (job) => runner.one(job),
    deliverPdf: ({ ticket, request }) => watched(ticket, (watcher) => deliver(request, watcher)),
    cancelPdf: async (ticket) => running.get(ticket)?.abort(),
  }
}
