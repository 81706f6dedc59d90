import { msg, Refusal } from '@/core/i18n/message'

const CHUNK_BYTES = 2 ** 20

export async function* chunksIn(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < blob.size; at += CHUNK_BYTES) {
    const buffer = await blob
      .slice(at, at + CHUNK_BYTES)
      .arrayBuffer()
      .catch(() => null)
    if (!buffer) throw new Refusal(msg('sharing.notReadable'))
    yield new Uint8Array(buffer)
  }
}
