import { app } from 'electron'
import type { Reply } from '@/host/bridge'
import type { PdfRequest } from '@/host/host'
import type { Printed } from '@/print/options'
import { Refusal } from '@/rules/core/message'
import createWorker from './pdf-worker?nodeWorker'

export interface PdfWorkerData {
  request: PdfRequest
  appFolder: string
}

/** Lays the pages out on another thread, so that the window and its menu stay alive. */
export function printInWorker(request: PdfRequest): Promise<Printed> {
  const workerData: PdfWorkerData = { request, appFolder: app.getAppPath() }
  const worker = createWorker({ workerData })
  return new Promise<Printed>((resolve, reject) => {
    worker.once('message', (reply: Reply<Printed>) =>
      reply.ok ? resolve(reply.value) : reject(new Refusal(reply.reason)),
    )
    worker.once('error', reject)
    worker.once('exit', (code) => reject(new Error(`The PDF worker stopped with code ${code}`)))
  }).finally(() => void worker.terminate())
}
