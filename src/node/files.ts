import { existsSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { dirname, extname } from 'node:path'
import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { refuseOversized } from '@/formats/limits'
import { isMessageKey } from '@/locales/translator'
import { msg, Refusal } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'

/** How long a rename is retried while an antivirus or a sync client holds the file. */
export const RETRY_MS = 1500

// Past a limit on file size, the library would end the process on this signal. The write fails by itself, with a cause.
const fatal = process.listeners('SIGXFSZ')
if (fatal.length > 0) process.on('SIGXFSZ', () => undefined)
for (const listener of fatal) process.off('SIGXFSZ', listener)

export function codeOf(error: unknown): unknown {
  return childOf(error, 'code')
}

/** Turns the system's error into a cause that a user can act on. */
export function asRefusal(error: unknown): unknown {
  const code = codeOf(error)
  if (typeof code !== 'string') return error
  const key = `problem.system.${code}`
  return new Refusal(isMessageKey(key) ? msg(key) : msg('problem.system.other', { code }))
}

export function refusing<Value>(work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => Promise.reject(asRefusal(error)))
}

export async function readBytes(path: string, limit?: number): Promise<Uint8Array> {
  try {
    refuseOversized((await stat(path)).size, limit)
    return new Uint8Array(await readFile(path))
  } catch (error) {
    throw asRefusal(error)
  }
}

/** Through a temporary file, flushed and renamed: a crash or a full disk leaves the old file or the new one. */
export async function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  try {
    // The library would create a missing folder, which may be a typing slip or an unplugged drive.
    await stat(dirname(path))
    // Given a buffer, it would take a short write for a whole one.
    await writeFile(path, Readable.from([bytes]), { timeout: RETRY_MS })
  } catch (error) {
    throw asRefusal(error)
  }
}

/**
 * Where to save what the user has sent to `path`. A file of another kind, such as a workbook, is never replaced, nor is
 * one that the user was not asked about: Linux dialogs add no ending.
 */
export function withEnding(path: string, ending: string): string {
  if (extname(path).toLowerCase() === `.${ending}`) return path
  let completed = `${path}.${ending}`
  for (let count = 2; existsSync(completed); count++) completed = `${path} (${count}).${ending}`
  return completed
}
