import { zlibSync } from 'fflate'
import { PDFStream, type PDFDocument, type PDFRef } from 'pdf-lib'

/** Node's own is several times faster than any in JavaScript, and can use another core. A browser does without. */
const zlib = globalThis.process?.getBuiltinModule?.('node:zlib')
const deflate = zlib?.deflateSync ?? zlibSync

/** Each stream that is being packed holds a third of a megabyte. */
const MOST_PACKING = 32
const [OPENING, CLOSING] = [new TextEncoder().encode('\nstream\n'), new TextEncoder().encode('\nendstream')]

/** Pages get the lightest compression: the usual one is slow, for files only a fifth smaller. */
const LEVELS = { light: 1, usual: 6 } as const

class PackedStream extends PDFStream {
  contents: Uint8Array = new Uint8Array()

  override getContents(): Uint8Array {
    return this.contents
  }

  override getContentsSize(): number {
    return this.contents.length
  }

  /** pdf-lib copies a byte at a time, which took a tenth of a long batch's time. */
  override copyBytesInto(buffer: Uint8Array, start: number): number {
    this.updateDict()
    let end = start + this.dict.copyBytesInto(buffer, start)
    for (const part of [OPENING, this.contents, CLOSING]) {
      buffer.set(part, end)
      end += part.length
    }
    return end - start
  }
}

const PACKING = new WeakMap<PDFDocument, Set<Promise<void>>>()

/** Adds a compressed stream, which may be filled later: `packed` must be awaited before saving. */
export function addStream(
  pdf: PDFDocument,
  bytes: Uint8Array,
  compression: keyof typeof LEVELS,
  entries: object = {},
): PDFRef {
  const stream = new PackedStream(pdf.context.obj({ ...entries, Filter: 'FlateDecode' }))
  const level = LEVELS[compression]
  const packing = PACKING.get(pdf) ?? new Set()
  PACKING.set(pdf, packing)
  if (!zlib || packing.size >= MOST_PACKING) stream.contents = new Uint8Array(deflate(bytes, { level }))
  else {
    // All in one go, since this thread is too busy to ask for the next part.
    const options = {
      level,
      flush: zlib.constants.Z_FINISH,
      chunkSize: bytes.length + zlib.constants.Z_MIN_CHUNK,
    }
    const work: Promise<void> = new Promise((resolve, reject) =>
      zlib.deflate(bytes, options, (error, result) => {
        if (error) return reject(error)
        stream.contents = new Uint8Array(result)
        packing.delete(work)
        resolve()
      }),
    )
    packing.add(work)
  }
  return pdf.context.register(stream)
}

/** Waits until all of a document's streams are filled. */
export async function packed(pdf: PDFDocument): Promise<void> {
  await Promise.all(PACKING.get(pdf) ?? [])
}

/** Between the steps of a long job: takes in finished streams, so that the next can go to the other core too. */
export async function keepPacking(pdf: PDFDocument): Promise<void> {
  const packing = PACKING.get(pdf)
  while (packing && packing.size >= MOST_PACKING / 2) await Promise.race(packing)
}
