import type { PDFDocument, PDFRef } from 'pdf-lib'

const PACKING = new WeakMap<PDFDocument, Promise<void>[]>()

/** The platform's own is several times faster than pdf-lib's, and in Node it works on another thread. */
export async function deflated(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const { readable, writable } = new CompressionStream('deflate')
  const writer = writable.getWriter()
  const [packed] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(bytes),
    writer.close(),
  ])
  return new Uint8Array(packed)
}

/** A stream that is valid at once, and is replaced by its compressed self while the next pages are laid out. */
export function addStream(pdf: PDFDocument, text: string): PDFRef {
  const { context } = pdf
  const bytes = new TextEncoder().encode(text)
  const ref = context.register(context.stream(bytes))
  const packing = PACKING.get(pdf) ?? []
  PACKING.set(pdf, packing)
  packing.push(
    deflated(bytes).then((packed) => context.assign(ref, context.stream(packed, { Filter: 'FlateDecode' }))),
  )
  return ref
}

/** Waits until all but the `latest` streams are compressed. */
export async function streamsPacked(pdf: PDFDocument, latest = 0): Promise<void> {
  const packing = PACKING.get(pdf) ?? []
  await Promise.all(packing.splice(0, Math.max(0, packing.length - latest)))
}
