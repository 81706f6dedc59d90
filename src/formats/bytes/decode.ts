import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'macintosh'] as const
export type Encoding = (typeof ENCODINGS)[number]

/** By the detector's name for them. Mac Roman is left out, since short French tables pass for it. */
const DETECTED: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
}

export function detectEncoding(bytes: Uint8Array): Encoding {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(DETECTED),
    compatNames: false,
    // The first accent may come after a portrait.
    maxBytes: bytes.length + 1,
  })
  return DETECTED[encoding ?? ''] ?? 'utf-8'
}

/** Text as editors and spreadsheets save it. A byte order mark has the last word, and is dropped. */
export const decodeText = (bytes: Uint8Array, encoding = detectEncoding(bytes)): string =>
  legacyHookDecode(bytes, encoding)
