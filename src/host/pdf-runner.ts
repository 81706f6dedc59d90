import type { Watcher } from '@/formats/slices'
import type { PrintedFile, PrintOptions } from '@/print/options'
import { Refusal, type Message } from '@/core/i18n/message'

/** Starting a worker costs more than printing a sheet, so one is kept between previews. */
const IDLE_MS = 60_000

export interface PdfJob {
  /** A `.matricule` file of what there is to print. */
  bytes: Uint8Array
  options: PrintOptions
}

/** What a worker says of its job. */
export type PdfWorkerMessage =
  { share: number } | { file: PrintedFile } | { done: true } | { reason: Message }

interface PdfWorker {
  post(job: PdfJob): void
  stop(): void
}

/** Starts a worker, whose own failure is told as a `reason`. */
export type Spawn = (listener: (message: PdfWorkerMessage) => void) => PdfWorker

interface RunningWorker {
  worker: PdfWorker
  listener?: (message: PdfWorkerMessage) => void
  timer?: ReturnType<typeof setTimeout>
}

/** Lays pages out on another thread, so that the window stays alive. To cancel is to stop the thread. */
export class PdfRunner {
  private readonly idle = new Set<RunningWorker>()

  constructor(private readonly spawn: Spawn) {}

  /** Hands over each file as it is made, one at a time, so that a long batch is never held whole. */
  async run(
    job: PdfJob,
    onFile: (file: PrintedFile) => unknown,
    { signal, onProgress }: Watcher = {},
  ): Promise<void> {
    signal?.throwIfAborted()
    const running = this.take()
    let handled: Promise<unknown> = Promise.resolve()
    try {
      await new Promise<void>((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(signal.reason), { once: true })
        running.listener = (message) => {
          if ('share' in message) onProgress?.(message.share)
          else if ('reason' in message) reject(new Refusal(message.reason))
          else if ('done' in message) handled.then(() => resolve(), reject)
          else (handled = handled.then(() => signal?.aborted || onFile(message.file))).catch(reject)
        }
        running.worker.post(job)
      })
    } catch (error) {
      this.dismiss(running)
      throw error
    }
    this.rest(running)
  }

  /** For a job that makes one file. */
  async one(job: PdfJob, watcher?: Watcher): Promise<PrintedFile> {
    const files: PrintedFile[] = []
    await this.run(job, (file) => files.push(file), watcher)
    const [file, second] = files
    if (!file || second) throw new RangeError(`Expected one file, not ${files.length}`)
    return file
  }

  private take(): RunningWorker {
    const [rested] = this.idle
    if (rested) {
      this.idle.delete(rested)
      clearTimeout(rested.timer)
      return rested
    }
    const running: RunningWorker = { worker: this.spawn((message) => running.listener?.(message)) }
    return running
  }

  private rest(running: RunningWorker): void {
    this.idle.add(running)
    // With no job, the only news can be that it has died.
    running.listener = () => this.dismiss(running)
    running.timer = setTimeout(() => this.dismiss(running), IDLE_MS)
  }

  private dismiss(running: RunningWorker): void {
    this.idle.delete(running)
    running.listener = undefined
    running.worker.stop()
  }
}
