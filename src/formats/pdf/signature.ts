/** Readers accept a header anywhere in this many bytes. */
const HEADER_ROOM = 1024

const headerAt = (bytes: Uint8Array): number =>
  new TextDecoder('latin1').decode(bytes.subarray(0, HEADER_ROOM)).search(/%PDF-\d\.\d/)

/** For a file that is named as a PDF. Apart from the reader, so that asking loads no PDF library. */
export const isPdf = (bytes: Uint8Array): boolean => headerAt(bytes) >= 0

/** For any other file, whose text could quote a header. */
export const startsAsPdf = (bytes: Uint8Array): boolean => headerAt(bytes) === 0
