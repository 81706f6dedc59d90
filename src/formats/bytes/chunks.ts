/** Bytes that arrive a piece at a time, so that there may be more of them than the memory holds. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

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
