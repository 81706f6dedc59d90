import { crc32, deflateSync } from 'node:zlib'

const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')

export function pngChunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data])
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))])
}

export const pngHeader = (width, height, colour = 0) =>
  pngChunk('IHDR', Buffer.concat([uint32(width), uint32(height), Buffer.from([8, colour, 0, 0, 0])]))

export const pngPixels = (bytes) => pngChunk('IDAT', deflateSync(Buffer.from(bytes)))

export const pngOf = (...chunks) =>
  Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks, pngChunk('IEND', Buffer.alloc(0))])

/** One grey pixel, under a header that declares any size. */
export const png = (width, height) => pngOf(pngHeader(width, height), pngPixels([0, 128]))

/** The start of a JPEG: a comment, then a frame that declares any size. */
export function jpeg(width, height, before = 'fffe00046869') {
  const size = uint32(height * 65_536 + width).toString('hex')
  return Buffer.from(`ffd8${before}ffc0000b08${size}01011100ffd9`, 'hex')
}

export const portraitOf = (bytes, mime = 'image/png') => ({ mime, base64: bytes.toString('base64') })
