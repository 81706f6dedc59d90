import { zipSync } from 'fflate'
import { fileNamer } from '@/formats/bytes/file-name'
import type { Watcher } from '@/formats/slices'
import { msg, type Message } from '@/core/i18n/message'
import { PdfRunner, type PdfJob, type PdfWorkerMessage } from './pdf-runner'

export const runner = new PdfRunner((listener) => {
  const worker = new Worker(new URL('./browser-pdf-worker.ts', import.meta.url), { type: 'module' })
  worker.onmessage = ({ data }: MessageEvent<PdfWorkerMessage>) => listener(data)
  worker.onerror = ({ message }) => listener({ reason: msg('problem.unexpected', { detail: message ?? '' }) })
  return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() }
})

/** A page has no folder to write in, and browsers block a burst of downloads. */
export async function zipped(
  job: PdfJob,
  watcher: Watcher,
): Promise<{ bytes: Uint8Array; warnings: Message[] }> {
  const nameFor = fileNamer('pdf')
  const files: Record<string, Uint8Array> = {}
  const warnings: Message[] = []
  await runner.run(
    job,
    (file) => {
      files[nameFor(file.name)] = file.bytes
      warnings.push(...file.warnings)
    },
    watcher,
  )
  return { bytes: zipSync(files, { level: 0 }), warnings }
}
