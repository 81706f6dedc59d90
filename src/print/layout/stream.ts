import { zlibSync } from 'fflate'
import type { PDFDocument, PDFRef } from 'pdf-lib'

/** Node's own is several times faster than any written in JavaScript. A browser does without. */
export const deflate = globalThis.process?.getBuiltinModule?.('node:zlib').deflateSync ?? zlibSync

/** The lightest compression: pdf-lib's took a third of a long batch's time, for files a fifth smaller. */
export function addStream({ context }: PDFDocument, text: string): PDFRef {
  const packed = deflate(new TextEncoder().encode(text), { level: 1 })
  return context.register(context.stream(new Uint8Array(packed), { Filter: 'FlateDecode' }))
}
