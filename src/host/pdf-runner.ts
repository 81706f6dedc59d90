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
export type PdfNews = { share: number } | { file: PrintedFile } | { done: true } | { reason: Message }

interface PdfWorker {
  post(job: PdfJob): void
  stop(): void
}

/** Starts a worker, whose own failure is told as a `reason`. */
export type Spawn = (listener: (news: PdfNews) => void) => PdfWorker

interface Hand {
  worker: PdfWorker
  listener?: (news: PdfNews) => void
  timer?: ReturnType<typeof setTimeout>
}

/** Lays pages out on another thread, so that the window stays alive. To cancel is to stop the thread. */
export class PdfRunner {
  private readonly idle = new Set<Hand>()

  constructor(private readonly spawn: Spawn) {}

  /** Hands over each file as it is made, one at a time, so that a long batch is never held whole. */
  async run(
    job: PdfJob,
    onFile: (file: PrintedFile) => unknown,
    { signal, onProgress }: Watcher = {},
  ): Promise<void> {
    signal?.throwIfAborted()
    const hand = this.take()
    let handled: Promise<unknown> = Promise.resolve()
    try {
      await new Promise<void>((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(signal.reason), { once: true })
        hand.listener = (news) => {
          if ('share' in news) onProgress?.(news.share)
          else if ('reason' in news) reject(new Refusal(news.reason))
          else if ('done' in news) handled.then(() => resolve(), reject)
          else (handled = handled.then(() => signal?.aborted || onFile(news.file))).catch(reject)
        }
        hand.worker.post(job)
      })
    } catch (error) {
      this.dismiss(hand)
      throw error
    }
    this.rest(hand)
  }

  /** For a job that makes one file. */
  async one(job: PdfJob, watcher?: Watcher): Promise<PrintedFile> {
    const files: PrintedFile[] = []
    await this.run(job, (file) => files.push(file), watcher)
    const [file, second] = files
    if (!file || second) throw new RangeError(`Expected one file, not ${files.length}`)
    return file
  }

  private take(): Hand {
    const [rested] = this.idle
    if (rested) {
      this.idle.delete(rested)
      clearTimeout(rested.timer)
      return rested
    }
    const hand: Hand = { worker: this.spawn((news) => hand.listener?.(news)) }
    return hand
  }

  private rest(hand: Hand): void {
    this.idle.add(hand)
    // With no job, the only news can be that it has died.
    hand.listener = () => this.dismiss(hand)
    hand.timer = setTimeout(() => this.dismiss(hand), IDLE_MS)
  }

  private dismiss(hand: Hand): void {
    this.idle.delete(hand)
    hand.listener = undefined
    hand.worker.stop()
  }
}
