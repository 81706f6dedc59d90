import bold from '@resources/fonts/SourceSans3-Bold.ttf?url'
import italic from '@resources/fonts/SourceSans3-It.ttf?url'
import regular from '@resources/fonts/SourceSans3-Regular.ttf?url'
import '@/games'
import type { ReadFont } from '@/print/options'
import { runPdfJob } from './pdf-job'
import type { PdfJob } from './pdf-runner'

const readFont: ReadFont = async (style) => {
  const response = await fetch({ regular, bold, italic }[style])
  return new Uint8Array(await response.arrayBuffer())
}

self.onmessage = ({ data }: MessageEvent<PdfJob>) =>
  runPdfJob(data, readFont, (message) => self.postMessage(message))
