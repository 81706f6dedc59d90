import { windows1252 } from 'iconv-lite/codecs'

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'macintosh'] as const
export type Encoding = (typeof ENCODINGS)[number]

function isUtf8(bytes: Uint8Array): boolean {
  try {
    // Streaming lets a file cut in the middle of a letter pass, to be reported as cut.
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true })
    return true
  } catch {
    return false
  }
}

/** Not statistical: on a short table, or past a long stretch without accents, a detector misreads names. */
export function detectEncoding(bytes: Uint8Array): Encoding {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be'
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252'
}

/** Text as editors and spreadsheets save it, without its byte order mark. */
export function decodeText(bytes: Uint8Array, encoding = detectEncoding(bytes)): string {
  // Node's own decoder turns the œ, ’ and € of Windows-1252 into control characters.
  return (encoding === 'windows-1252' ? windows1252 : new TextDecoder(encoding)).decode(bytes)
}
