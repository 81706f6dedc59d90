import { msg, Refusal, type MessageKey } from '@/core/i18n/message'
import type { Portrait } from '@/core/records/records'
import { MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE, MAX_PORTRAIT_SIDE } from '@/formats/limits'
import { startsWith } from './signature'

// A few bytes can declare gigabytes of pixels, so a picture is measured before any decoder sees it.

export interface ImageSize {
  width: number
  height: number
}

export interface ImageHeader extends ImageSize {
  mime: Portrait['mime']
}

/** The signature, then the length and the name of the first chunk. */
const PNG_START = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 13, 0x49, 0x48, 0x44, 0x52]
const JPEG_START = [0xff, 0xd8]
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2]

/** Tables, comments and metadata: all that may come before a JPEG's frame. */
function isJpegPreamble(marker: number): boolean {
  return [0xc4, 0xdb, 0xdd, 0xfe].includes(marker) || (marker >= 0xe0 && marker <= 0xef)
}

/** Gives up at anything unusual, where a more lenient decoder might find another frame than this one. */
function jpegSize(view: DataView): ImageSize | null {
  for (
    let at = 2;
    at + 9 <= view.byteLength && view.getUint8(at) === 0xff;
    at += 2 + view.getUint16(at + 2)
  ) {
    const marker = view.getUint8(at + 1)
    if (JPEG_FRAMES.includes(marker)) return { height: view.getUint16(at + 5), width: view.getUint16(at + 7) }
    if (!isJpegPreamble(marker)) break
  }
  return null
}

/** What a PNG or a JPEG says of itself. Null for anything else. */
export function imageHeader(bytes: Uint8Array): ImageHeader | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (startsWith(bytes, PNG_START) && bytes.length >= 24) {
    return { mime: 'image/png', width: view.getUint32(16), height: view.getUint32(20) }
  }
  const size = startsWith(bytes, JPEG_START) ? jpegSize(view) : null
  return size && { mime: 'image/jpeg', ...size }
}

/** For a picture that the user picks, which is about to be shrunk. */
export function refuseGiantPicture({ width, height }: ImageSize): void {
  if (width * height <= MAX_PICTURE_PIXELS) return
  throw new Refusal(msg('problem.pictureTooLarge', { width, height, limit: MAX_PICTURE_PIXELS / 1e6 }))
}

export function fromBase64(base64: string): Uint8Array {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return bytes
}

type Decoded = ImageSize & { bytes: Uint8Array }

/** Decodes the base64, and refuses it unless it is a picture of its stated type and of a sane size. */
function readImage({ mime, base64 }: Portrait, limit: number, tooLarge: MessageKey): Decoded {
  const bytes = fromBase64(base64)
  const header = imageHeader(bytes)
  // A browser goes by the bytes, so another format under this type would be decoded unmeasured.
  if (header?.mime !== mime || header.width * header.height === 0) {
    throw new Refusal(msg('problem.notAPortrait', { mime }))
  }
  const { width, height } = header
  if (Math.max(width, height) > limit) throw new Refusal(msg(tooLarge, { width, height, limit }))
  return { bytes, width, height }
}

export const readPortrait = (it: Portrait): Decoded =>
  readImage(it, MAX_PORTRAIT_SIDE, 'problem.portraitTooLarge')
export const readPicture = (it: Portrait): Decoded =>
  readImage(it, MAX_PICTURE_SIDE, 'problem.pictureTooWide')
