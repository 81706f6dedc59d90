import { parentPort, workerData } from 'node:worker_threads'
import '@/games'
import { runPdfJob } from '@/host/pdf-job'
import type { PdfJob } from '@/host/pdf-runner'
import { fontsUnder } from '@/node/fonts'

const readFont = fontsUnder(workerData as string)

parentPort?.on(
  'message',
  (job: PdfJob) => void runPdfJob(job, readFont, (message) => parentPort?.postMessage(message)),
)
