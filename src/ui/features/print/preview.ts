import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist'
import { onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import { reasonOf } from '@/formats/problems'
import { host } from '@/host'
import type { PdfJob } from '@/host/pdf-runner'
import type { Message } from '@/core/i18n/message'
import { withSystemLetters } from './draw-letters'

export interface Preview {
  pages: Ref<PDFPageProxy[]>
  warnings: Ref<Message[]>
  failure: Ref<Message | null>
  busy: Ref<boolean>
}

/** The real PDF of a job, made again whenever the job changes. The last pages stay until the next are ready. */
export function usePreview(job: Readonly<Ref<PdfJob>>): Preview {
  const pages = shallowRef<PDFPageProxy[]>([])
  const warnings = shallowRef<Message[]>([])
  const failure = shallowRef<Message | null>(null)
  const busy = ref(false)
  let open: PDFDocumentProxy | undefined
  let closed = false

  async function make(wanted: PdfJob): Promise<void> {
    const [printed, { openPdf }] = await Promise.all([
      withSystemLetters(wanted).then((it) => host.renderPdf(it)),
      import('./reader'),
    ])
    if (closed || wanted !== job.value) return
    const pdf = await openPdf(printed.bytes)
    const read = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)))
    void (closed ? pdf : open)?.destroy()
    open = pdf
    pages.value = read
    warnings.value = printed.warnings
    failure.value = null
  }

  /** One at a time: what was asked meanwhile is skipped, but for the latest. */
  async function catchUp(): Promise<void> {
    if (busy.value) return
    busy.value = true
    for (let made: PdfJob | undefined; !closed && made !== job.value;) {
      made = job.value
      await make(made).catch((error: unknown) => (failure.value = reasonOf(error)))
    }
    busy.value = false
  }

  watch(job, catchUp, { immediate: true })
  onScopeDispose(() => {
    closed = true
    void open?.destroy()
  })
  return { pages, warnings, failure, busy }
}
