// The legacy build also runs in the browsers of the last few years.
import {
  getDocument,
  GlobalWorkerOptions,
  PDFWorker,
  type PDFDocumentProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs'
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.mjs?worker&url'

GlobalWorkerOptions.workerSrc = workerUrl

/** Shared, so that closing one document does not stop it. */
const worker = new PDFWorker({ verbosity: 0 })

/** The page's security policy allows neither `eval` nor WebAssembly. */
export function openPdf(data: Uint8Array): Promise<PDFDocumentProxy> {
  return getDocument({ data, worker, isEvalSupported: false, useWasm: false, verbosity: 0 }).promise
}
