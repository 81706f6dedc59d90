import { createReadStream } from 'node:fs'
import { mkdir, open, opendir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import stubborn from 'stubborn-fs'
import type { Disk } from '@/vault/disk'
import { asRefusal, refusing, RETRY_MS, writeBytes } from './files'

const CHUNK_BYTES = 2 ** 20

export const nodeDisk: Disk = {
  join,
  async *list(folder) {
    try {
      for await (const entry of await opendir(folder, { bufferSize: 256 }))
        yield { name: entry.name, isFolder: entry.isDirectory() }
    } catch (error) {
      throw asRefusal(error)
    }
  },
  sizeOf: async (path) => (await refusing(stat(path))).size,
  read: (path) => refusing(readFile(path)),
  async *stream(path) {
    try {
      yield* createReadStream(path, { highWaterMark: CHUNK_BYTES })
    } catch (error) {
      throw asRefusal(error)
    }
  },
  write: writeBytes,
  pour: (path, chunks) => refusing(writeFile(path, chunks, { flush: true })),
  move: (from, to) => refusing(stubborn.retry.rename({ timeout: RETRY_MS })(from, to)),
  remove: (path) => refusing(rm(path, { recursive: true, force: true, maxRetries: 5 })),
  makeFolder: async (path) => void (await refusing(mkdir(path, { recursive: true }))),
  async flush(folder) {
    // Windows cannot flush a folder, and does not need to. Nor can every network drive.
    const handle = await open(folder, 'r').catch(() => null)
    await handle?.sync().catch(() => undefined)
    await handle?.close()
  },
}
