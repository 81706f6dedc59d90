import type { Chunks } from '@/formats/bytes/chunks'
import { Refusal } from '@/core/i18n/message'

export interface DiskEntry {
  name: string
  isFolder: boolean
}

/** Where the copies are kept: real folders on the desktop, the site's own in a browser. A failure is a Refusal. */
export interface Disk {
  join(...names: string[]): string
  list(folder: string): AsyncIterable<DiskEntry>
  sizeOf(path: string): Promise<number>
  read(path: string): Promise<Uint8Array>
  stream(path: string): AsyncIterable<Uint8Array>
  /** A failure or a crash leaves the old file or the new one. The folder must be there. */
  write(path: string, bytes: Uint8Array): Promise<void>
  /** For a file of any size, under a temporary name: a failure leaves part of it. */
  pour(path: string, chunks: Chunks): Promise<void>
  move(from: string, to: string): Promise<void>
  /** A file or a folder, if it is there. */
  remove(path: string): Promise<void>
  makeFolder(path: string): Promise<void>
  /** A new name is only on disk once its folder is. */
  flush(folder: string): Promise<void>
}

/** Runs tasks one at a time. */
export type Queue = <Result>(task: () => Promise<Result>) => Promise<Result>

/** Gives `otherwise` where the file or folder is not there. Any other failure still throws. */
export async function unlessMissing<Value, Other>(
  reading: Promise<Value>,
  otherwise: Other,
): Promise<Value | Other> {
  try {
    return await reading
  } catch (error) {
    if (error instanceof Refusal && error.reason.key === 'problem.system.ENOENT') return otherwise
    throw error
  }
}

export async function entriesOf(disk: Disk, folder: string): Promise<DiskEntry[]> {
  const entries: DiskEntry[] = []
  for await (const entry of disk.list(folder)) entries.push(entry)
  return entries
}

/** A name for something that is kept rather than overwritten. */
export function dated(what: string): string {
  return `${what}-${new Date().toISOString().replace(/[:.]/g, '')}`
}
