import { attempt } from 'es-toolkit/util'
import { msg, Refusal } from '@/core/i18n/message'
import {
  fromBase64,
  imageHeader,
  refuseGiantPicture,
  type ImageHeader,
  type ImageSize,
} from '@/formats/bytes/image'

export interface EmbeddedPicture extends ImageSize {
  mime: ImageHeader['mime'] | 'image/webp'
  base64: string
  bytes: Uint8Array
}

const WEBP_HEADER_LENGTH = 30

function webpSize(bytes: Uint8Array): ImageSize | null {
  if (bytes.length < WEBP_HEADER_LENGTH) return null
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const bits = (at: number, skipped: number, count: number): number =>
    (view.getUint32(at, true) >>> skipped) & (2 ** count - 1)
  const chunk = /^RIFF.{4}WEBPVP8(.)/s.exec(String.fromCharCode(...bytes.subarray(0, 16)))?.[1]
  if (chunk === ' ') return { width: bits(26, 0, 14), height: bits(26, 16, 14) }
  if (chunk === 'L') return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 }
  return chunk === 'X' ? { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 } : null
}

/** A picture in base64 with no stated type, measured but not decoded. Null if there is none. */
export function embeddedPicture(written: string): EmbeddedPicture | null {
  const base64 = written.replace(/^data:[^,]{0,80},/, '').replace(/\s+/g, '')
  if (base64 === '') return null
  const [, bytes] = attempt(() => fromBase64(base64))
  const webp = bytes && webpSize(bytes)
  const header = webp ? { ...webp, mime: 'image/webp' as const } : bytes && imageHeader(bytes)
  if (!bytes || !header || header.width * header.height === 0) throw new Refusal(msg('making.notAPicture'))
  refuseGiantPicture(header)
  return { ...header, bytes, base64: base64.padEnd(Math.ceil(base64.length / 4) * 4, '=') }
}
