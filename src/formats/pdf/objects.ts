import { Unzlib } from 'fflate'
import {
  mergeIntoTypedArray,
  PDFArray,
  PDFDict,
  pdfDocEncodingDecode,
  PDFHexString,
  PDFName,
  PDFNull,
  PDFNumber,
  PDFParser,
  PDFRawStream,
  PDFString,
  type PDFObject,
} from 'pdf-lib'
import { msg, Refusal } from '@/core/i18n/message'
import { refuseUnpacked, slicesOf, unpack } from '@/formats/bytes/gzip'
import { MAX_PDF_OBJECT_BYTES, refuseOversized } from '@/formats/limits'
import { isPdf } from './signature'

/** The creator and the producer that our PDFs name. */
export const PDF_MAKER = 'Matricule'

const OBJECTS_PER_PAUSE = 500
const TAIL_BYTES = 65_536

export const damaged = (): Refusal => new Refusal(msg('pdf.damaged'))

/** What `key` leads to, through any reference. */
export function at(holder: unknown, key: string): PDFObject | undefined {
  return holder instanceof PDFDict ? holder.lookup(PDFName.of(key)) : undefined
}

export function listOf(value: unknown): unknown[] {
  return value instanceof PDFArray ? value.asArray().map((_, index) => value.lookup(index)) : []
}

function isDeflated({ dict }: PDFRawStream): boolean {
  const filter = at(dict, 'Filter')
  const filters = filter instanceof PDFName ? [filter] : listOf(filter)
  if (filters.length > 1 || filters.some((it) => it !== PDFName.of('FlateDecode'))) throw damaged()
  return filters.length === 1
}

/** Left alone, pdf-lib unpacks object streams without limit, and believes any count of cross-references. */
class BoundedParser extends PDFParser {
  /** Kept for the end: the streams of an encrypted file look damaged until its trailer is read. */
  failure: unknown
  private unpacked = 0

  constructor(
    bytes: Uint8Array,
    private readonly signal?: AbortSignal,
  ) {
    super(bytes, OBJECTS_PER_PAUSE, true)
  }

  override parseObject(): PDFObject {
    this.signal?.throwIfAborted()
    const object = super.parseObject()
    if (!(object instanceof PDFRawStream)) return object
    const type = at(object.dict, 'Type')
    try {
      if (type === PDFName.of('ObjStm')) return this.plain(object, this.inflated(object))
      if (type !== PDFName.of('XRef')) return object
      // Objects are read in the file's order, so only the trailer that this stream holds is of use.
      object.dict.set(PDFName.of('Index'), this.context.obj([]))
      return this.plain(object, new Uint8Array())
    } catch (error) {
      this.failure ??= error
      return PDFNull
    }
  }

  private plain({ dict }: PDFRawStream, contents: Uint8Array): PDFRawStream {
    dict.delete(PDFName.of('Filter'))
    return PDFRawStream.of(dict, contents)
  }

  private inflated(stream: PDFRawStream): Uint8Array {
    if (!isDeflated(stream)) return stream.contents
    const parts: Uint8Array[] = []
    const inflater = new Unzlib((part) => {
      refuseUnpacked((this.unpacked += part.length), MAX_PDF_OBJECT_BYTES)
      parts.push(part)
    })
    for (const slice of slicesOf(stream.contents)) inflater.push(slice)
    inflater.push(new Uint8Array(), true)
    return mergeIntoTypedArray(...parts)
  }
}

/** A reader saves what was typed at the end of the file, so one cut short would pass for an untouched sheet. */
function isCutShort(bytes: Uint8Array): boolean {
  const tail = new TextDecoder('latin1').decode(bytes.subarray(-TAIL_BYTES))
  const end = tail.lastIndexOf('%%EOF')
  return end < 0 || /\d\s+obj/.test(tail.slice(end))
}

/** The document's catalogue, from which all else hangs. */
export async function openPdf(bytes: Uint8Array, signal?: AbortSignal): Promise<PDFDict> {
  refuseOversized(bytes.length)
  if (bytes.length === 0) throw new Refusal(msg('problem.empty'))
  if (!isPdf(bytes)) throw new Refusal(msg('pdf.foreign'))
  if (isCutShort(bytes)) throw new Refusal(msg('pdf.cutShort'))
  const parser = new BoundedParser(bytes, signal)
  const context = await parser.parseDocument().catch(() => null)
  signal?.throwIfAborted()
  if (context?.trailerInfo.Encrypt) throw new Refusal(msg('pdf.encrypted'))
  if (parser.failure instanceof Refusal) throw parser.failure
  const catalogue = context?.lookup(context.trailerInfo.Root)
  if (parser.failure || !(catalogue instanceof PDFDict)) throw damaged()
  return catalogue
}

/** When the length is written after the stream, pdf-lib takes in the line break that follows it. */
export function storedBytesOf({ dict, contents }: PDFRawStream): Uint8Array {
  const length = at(dict, 'Length')
  return contents.subarray(0, length instanceof PDFNumber ? length.asNumber() : undefined)
}

export async function contentsOf(stream: PDFRawStream, limit?: number): Promise<Uint8Array> {
  const bytes = storedBytesOf(stream)
  if (!isDeflated(stream)) return bytes
  return unpack(bytes, 'deflate', limit).catch((error: unknown) => {
    throw error instanceof Refusal && error.reason.key === 'problem.badArchive' ? damaged() : error
  })
}

/** How a PDF's text string may begin (ISO 32000-2, 7.9.2.2). Some readers write the little-endian mark. */
const MARKS: Record<string, string> = { '254,255': 'utf-16be', '255,254': 'utf-16le', '239,187': 'utf-8' }

/** pdf-lib's own decoding knows no UTF-8, and overflows the stack on a long text. */
export function decoded(bytes: Uint8Array): string {
  const marked = MARKS[bytes.subarray(0, 2).join()]
  return marked
    ? new TextDecoder(marked).decode(bytes)
    : [...slicesOf(bytes)].map(pdfDocEncodingDecode).join('')
}

export function textOf(value: unknown): string | undefined {
  if (value instanceof PDFNumber) return String(value.asNumber())
  return value instanceof PDFString || value instanceof PDFHexString ? decoded(value.asBytes()) : undefined
}

/** Each node under these once, even if the tree loops, with the node that it hangs from. */
export function descend(roots: unknown[]): Map<PDFDict, PDFDict | undefined> {
  const parents = new Map<PDFDict, PDFDict | undefined>()
  const add = (nodes: unknown[], parent?: PDFDict): void => {
    for (const node of nodes) if (node instanceof PDFDict && !parents.has(node)) parents.set(node, parent)
  }
  add(roots)
  // A map's iterator also visits what is added on the way.
  for (const node of parents.keys()) add(listOf(at(node, 'Kids')), node)
  return parents
}

export function infoOf({ context }: PDFDict, key: 'Creator' | 'Producer'): string | undefined {
  return textOf(at(context.lookup(context.trailerInfo.Info), key))
}
