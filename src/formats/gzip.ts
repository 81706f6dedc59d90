import { msg, Refusal } from '@/rules/core/message'
import { MAX_FILE_BYTES } from './limits'

/** Fed in slices, so that a bomb is stopped long before it has all unfolded. */
const SLICE_BYTES = 16_384

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b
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

export async function gzip(texts: AsyncIterable<string>): Promise<Uint8Array> {
  async function* encoded(): AsyncGenerator<BufferSource> {
    for await (const text of texts) yield new TextEncoder().encode(text)
  }
  const packed = streamOf(encoded()).pipeThrough(new CompressionStream('gzip'))
  return new Uint8Array(await new Response(packed).arrayBuffer())
}

export async function gunzip(bytes: Uint8Array, limit = MAX_FILE_BYTES): Promise<Uint8Array> {
  function* slices(): Generator<BufferSource> {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.slice(at, at + SLICE_BYTES)
  }
  const reader = streamOf(slices()).pipeThrough(new DecompressionStream('gzip')).getReader()
  const parts: Uint8Array<ArrayBuffer>[] = []
  let size = 0
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      parts.push(next.value)
      size += next.value.length
      if (size > limit) throw new Refusal(msg('problem.unpacksTooLarge', { limit: Math.round(limit / 1e6) }))
    }
  } catch (error) {
    await reader.cancel().catch(() => undefined)
    throw error instanceof Refusal ? error : new Refusal(msg('problem.badArchive'))
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer())
}
