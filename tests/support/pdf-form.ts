import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'

async function withWidgets(bytes, work) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
  try {
    const widgets = []
    for (let number = 1; number <= pdf.numPages; number++)
      widgets.push(...(await (await pdf.getPage(number)).getAnnotations()))
    return await work(
      pdf,
      widgets.filter(({ subtype, hidden }) => subtype === 'Widget' && !hidden),
    )
  } finally {
    await pdf.destroy()
  }
}

/** The fields that pdf.js shows, each as its label and its text. */
export const shownFields = (bytes) =>
  withWidgets(bytes, (_, widgets) => widgets.map((it) => [it.alternativeText, it.fieldValue ?? '']))

/** The file as pdf.js, the reader in Firefox, saves it once these texts are typed, by field name or label. */
export const typedInPdfJs = (bytes, texts) =>
  withWidgets(bytes, (pdf, widgets) => {
    for (const [key, value] of Object.entries(texts)) {
      const found = widgets.filter((it) => it.fieldName === key || it.alternativeText === key)
      if (found.length === 0) throw new Error(`No field ${key} in ${widgets.map((it) => it.alternativeText)}`)
      for (const { id } of found) pdf.annotationStorage.setValue(id, { value })
    }
    return pdf.saveDocument()
  })
