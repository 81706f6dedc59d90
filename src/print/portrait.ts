import { zlibSync } from 'fflate'
import { mergeIntoTypedArray, type PDFDocument } from 'pdf-lib'
import { unpack } from '@/formats/bytes/gzip'
import { readPortrait, type ImageSize } from '@/formats/bytes/image'
import type { Portrait } from '@/core/records/records'
import type { Picture } from './layout/canvas'

/** Where a PNG's signature and header chunk end, and where that chunk has its bit depth. */
const HEADER_END = 33
const DEPTH_AT = 24
/** A chunk's length, name and checksum. */
const CHUNK_FRAME = 12
/** Four channels of sixteen bits. */
const MOST_BYTES_PER_PIXEL = 8

function chunksOf(png: Uint8Array): { name: string; data: Uint8Array }[] {
  const view = new DataView(png.buffer, png.byteOffset, png.length)
  const chunks = []
  for (let at = HEADER_END; at + CHUNK_FRAME <= png.length; at += CHUNK_FRAME + view.getUint32(at)) {
    const name = String.fromCharCode(...png.subarray(at + 4, at + 8))
    chunks.push({ name, data: png.subarray(at + 8, at + 8 + view.getUint32(at)) })
  }
  return chunks
}

/** Its checksum is left at zero: pdf-lib does not read it. */
function chunk(name: string, data: Uint8Array): Uint8Array {
  const bytes = mergeIntoTypedArray(new Uint8Array(4), name, data, new Uint8Array(4))
  new DataView(bytes.buffer).setUint32(0, data.length)
  return bytes
}

/**
 * pdf-lib's PNG decoder never returns from damaged pixels or text, and obeys a second header.
 * So it is given only the first header, the palette, and pixels that are known to unpack.
 */
async function plainPng(png: Uint8Array, { width, height }: ImageSize): Promise<Uint8Array> {
  if (![1, 2, 4, 8, 16].includes(png[DEPTH_AT] ?? 0)) throw new RangeError('Not a bit depth')
  const chunks = chunksOf(png)
  const packed = mergeIntoTypedArray(...chunks.filter(({ name }) => name === 'IDAT').map(({ data }) => data))
  const pixels = await unpack(packed, 'deflate', (width + 1) * height * MOST_BYTES_PER_PIXEL)
  return mergeIntoTypedArray(
    png.subarray(0, HEADER_END),
    ...chunks
      .filter(({ name }) => name === 'PLTE' || name === 'tRNS')
      .map(({ name, data }) => chunk(name, data)),
    chunk('IDAT', zlibSync(pixels, { level: 0 })),
  )
}

/** Null if the picture is damaged. */
export async function embedPortrait(
  pdf: PDFDocument,
  portrait: Portrait,
  read = readPortrait,
): Promise<Picture | null> {
  try {
    const { bytes, ...size } = read(portrait)
    return await (portrait.mime === 'image/png'
      ? pdf.embedPng(await plainPng(bytes, size))
      : pdf.embedJpg(bytes))
  } catch {
    return null
  }
}
