import { msg, Refusal } from '@/core/i18n/message'
import { MAX_FILE_BYTES } from '@/formats/limits'
import { startsWith } from './signature'

const GZIP_START = [0x1f, 0x8b]
const SLICE_BYTES = 16_384

/** An archive is unpacked in slices, so that a bomb is stopped long before it has all unfolded. */
export function* slicesOf(bytes: Uint8Array): Generator<Uint8Array<ArrayBuffer>> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    yield new Uint8Array(bytes.subarray(at, at + SLICE_BYTES))
}

export function refuseUnpacked(size: number, limit: number): void {
  if (size > limit) throw new Refusal(msg('problem.unpacksTooLarge', { limit: Math.round(limit / 1e6) }))
}

export function isGzip(bytes: Uint8Array): boolean {
  return startsWith(bytes, GZIP_START)
}

/** Bytes that arrive a piece at a time, so that there may be more of them than the memory holds. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

async function* through(chunks: Chunks, codec: GenericTransformStream): AsyncGenerator<Uint8Array> {
  let failure: unknown
  const source = (async function* () {
    try {
      for await (const chunk of chunks) yield* slicesOf(chunk)
    } catch (error) {
      throw (failure = error)
    }
  })()
  const reader = new ReadableStream({
    async pull(controller) {
      const next = await source.next()
      if (next.done) controller.close()
      else controller.enqueue(next.value)
    },
  })
    .pipeThrough<Uint8Array>(codec)
    .getReader()
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value
  } catch {
    throw failure ?? new Refusal(msg('problem.badArchive'))
  } finally {
    await reader.cancel().catch(() => undefined)
    await source.return()
  }
}

export function gzipped(chunks: Chunks): AsyncGenerator<Uint8Array> {
  return through(chunks, new CompressionStream('gzip'))
}

/** Ends with a Refusal if the archive is cut short, or fails its own checksum. */
export function unpacked(chunks: Chunks, format: 'gzip' | 'deflate' = 'gzip'): AsyncGenerator<Uint8Array> {
  return through(chunks, new DecompressionStream(format))
}

/** All in one piece. `check` is told the size so far, and may refuse it. */
export async function joined(chunks: Chunks, check?: (size: number) => void): Promise<Uint8Array> {
  const parts: Uint8Array[] = []
  let size = 0
  for await (const chunk of chunks) {
    parts.push(chunk)
    size += chunk.length
    check?.(size)
  }
  return new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer())
}

export function unpack(
  bytes: Uint8Array,
  format: 'gzip' | 'deflate',
  limit = MAX_FILE_BYTES,
): Promise<Uint8Array> {
  return joined(unpacked([bytes], format), (size) => refuseUnpacked(size, limit))
}
