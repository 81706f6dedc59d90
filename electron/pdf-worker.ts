import { parentPort, workerData } from 'node:worker_threads'
import { runPdfJob } from '@/host/pdf-job'
import { fontsUnder } from '@/node/fonts'
import type { PdfWorkerData } from './pdf'

const { request, appFolder } = workerData as PdfWorkerData

void runPdfJob(request, fontsUnder(appFolder)).then((reply) => parentPort?.postMessage(reply))
