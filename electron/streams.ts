import { basename } from 'node:path'
import { namingFile } from '@/formats/problems'
import { nodeDisk } from '@/node/disk'
import { writeBackupFile } from '@/vault/backup-file'

/** Fewer, larger messages: a mirror gives one row at a time. */
const PULLED_BYTES = 2 ** 20

interface Upload {
  writer: WritableStreamDefaultWriter<Uint8Array>
  /** Gives the file's name. */
  written: Promise<string>
}

function found<Stream>(streams: Map<number, Stream>, number: number): Stream {
  const stream = streams.get(number)
  if (!stream) throw new RangeError('No stream has this number')
  return stream
}

/** Bytes on their way to the page or from it, a piece at a time and no faster than the other end takes them. */
export class OpenStreams {
  private readonly downloads = new Map<number, AsyncIterator<Uint8Array>>()
  private readonly uploads = new Map<number, Upload>()
  private last = 0

  from(chunks: AsyncIterable<Uint8Array>): number {
    this.downloads.set(++this.last, chunks[Symbol.asyncIterator]())
    return this.last
  }

  async pull(number: number): Promise<Uint8Array | null> {
    const chunks = found(this.downloads, number)
    const parts: Uint8Array[] = []
    for (let size = 0; size < PULLED_BYTES;) {
      const next = await chunks.next()
      if (next.done) break
      parts.push(next.value)
      size += next.value.length
    }
    // A copy, since a small buffer is a view on memory that others share.
    return parts.length > 0 ? new Uint8Array(Buffer.concat(parts)) : null
  }

  toBackupFile(path: string): number {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>()
    const name = basename(path)
    const written = namingFile(name, () => writeBackupFile(nodeDisk, path, readable)).then(() => name)
    // A failure is told by the next call.
    written.catch(() => undefined)
    this.uploads.set(++this.last, { writer: writable.getWriter(), written })
    return this.last
  }

  async push(number: number, bytes: Uint8Array): Promise<void> {
    const { writer, written } = found(this.uploads, number)
    await Promise.race([writer.write(bytes).catch(() => written), written])
  }

  finish(number: number): Promise<string> {
    const { writer, written } = found(this.uploads, number)
    writer.close().catch(() => undefined)
    return written
  }

  async drop(number: number): Promise<void> {
    const ending = this.downloads.get(number)?.return?.()
    this.uploads
      .get(number)
      ?.writer.abort()
      .catch(() => undefined)
    this.downloads.delete(number)
    this.uploads.delete(number)
    await ending?.catch(() => undefined)
  }

  /** For a page that has gone. */
  dropAll(): void {
    for (const number of [...this.downloads.keys(), ...this.uploads.keys()]) void this.drop(number)
  }
}
