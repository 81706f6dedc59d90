import { msg, Refusal } from '@/rules/core/message'
import { MAX_FILE_BYTES } from './limits'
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

function streamOf(
  chunks: AsyncIterator<BufferSource> | Iterator<BufferSource>,
): ReadableStream<BufferSource> {
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next()
      if (next.done) controller.close()
      else controller.enqueue(next.value)
    },
  })
}

/** Refuses what `unpack` would: a backup that cannot be read must not rotate away one that can. */
export async function gzip(texts: AsyncIterable<string>, limit = MAX_FILE_BYTES): Promise<Uint8Array> {
  async function* encoded(): AsyncGenerator<BufferSource> {
    let size = 0
    for await (const text of texts) {
      const bytes = new TextEncoder().encode(text)
      refuseUnpacked((size += bytes.length), limit)
      yield bytes
    }
  }
  const packed = streamOf(encoded()).pipeThrough(new CompressionStream('gzip'))
  return new Uint8Array(await new Response(packed).arrayBuffer())
}

export async function unpack(
  bytes: Uint8Array,
  format: 'gzip' | 'deflate',
  limit = MAX_FILE_BYTES,
): Promise<Uint8Array> {
  const reader = streamOf(slicesOf(bytes)).pipeThrough(new DecompressionStream(format)).getReader()
  const parts: Uint8Array<ArrayBuffer>[] = []
  let size = 0
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      parts.push(next.value)
      refuseUnpacked((size += next.value.length), limit)
    }
  } catch (error) {
    await reader.cancel().catch(() => undefined)
    throw error instanceof Refusal ? error : new Refusal(msg('problem.badArchive'))
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer())
}
