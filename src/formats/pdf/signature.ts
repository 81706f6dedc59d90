import { decodeText } from '@/formats/bytes/decode'

/** Readers accept a header anywhere in this many bytes. */
const HEADER_ROOM = 1024

const headerAt = (bytes: Uint8Array): number =>
  decodeText(bytes.subarray(0, HEADER_ROOM), 'windows-1252').search(/%PDF-\d\.\d/)

/** For a file that is named as a PDF. Apart from the reader, so that asking loads no PDF library. */
export const isPdf = (bytes: Uint8Array): boolean => headerAt(bytes) >= 0

/** For any other file, whose text could quote a header. */
export const startsAsPdf = (bytes: Uint8Array): boolean => headerAt(bytes) === 0
