import { msg, Refusal } from '@/core/i18n/message'
import { MAX_FILE_BYTES } from '@/formats/limits'
import { joined, type Chunks } from './chunks'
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

/** Feeds the codec only as its output is taken. Through a pipe, Node 20 would swallow the whole source first. */
async function* through(chunks: Chunks, codec: GenericTransformStream): AsyncGenerator<Uint8Array> {
  const writer = codec.writable.getWriter()
  const reader = (codec.readable as ReadableStream<Uint8Array>).getReader()
  const failed = (): null => null
  let reading = reader.read().catch(failed)
  async function* output(...until: Promise<void>[]): AsyncGenerator<Uint8Array> {
    for (;;) {
      const next = await Promise.race([reading, ...until]).catch(failed)
      if (next === null) throw new Refusal(msg('problem.badArchive'))
      if (!next?.value) return
      reading = reader.read().catch(failed)
      yield next.value
    }
  }
  try {
    for await (const chunk of chunks) for (const slice of slicesOf(chunk)) yield* output(writer.write(slice))
    void writer.close().catch(failed)
    yield* output()
  } finally {
    await reader.cancel().catch(failed)
  }
}

export function gzipped(chunks: Chunks): AsyncGenerator<Uint8Array> {
  return through(chunks, new CompressionStream('gzip'))
}

/** Ends with a Refusal if the archive is cut short, or fails its own checksum. */
export function unpacked(chunks: Chunks, format: 'gzip' | 'deflate' = 'gzip'): AsyncGenerator<Uint8Array> {
  return through(chunks, new DecompressionStream(format))
}

export function unpack(
  bytes: Uint8Array,
  format: 'gzip' | 'deflate',
  limit = MAX_FILE_BYTES,
): Promise<Uint8Array> {
  return joined(unpacked([bytes], format), (size) => refuseUnpacked(size, limit))
}
