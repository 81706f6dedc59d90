import { readFile, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { writeFile } from 'atomically'
import { refuseOversized } from '@/formats/limits'
import { isMessageKey } from '@/locales/translator'
import { msg, Refusal } from '@/rules/core/message'
import { childOf } from '@/rules/core/objects'

/** How long a rename is retried while an antivirus or a sync client holds the file. */
const RETRY_MS = 1500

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

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    refuseOversized((await stat(path)).size)
    return new Uint8Array(await readFile(path))
  } catch (error) {
    throw asRefusal(error)
  }
}

/** Through a temporary file, flushed and renamed: a crash leaves the old file or the new one. */
export async function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  try {
    // The library would create a missing folder, which may be a typing slip or an unplugged drive.
    await stat(dirname(path))
    await writeFile(path, bytes, { timeout: RETRY_MS })
  } catch (error) {
    throw asRefusal(error)
  }
}

/** Gives `otherwise` where the file or folder is not there. Any other failure still throws. */
export async function unlessMissing<Value, Other>(
  reading: Promise<Value>,
  otherwise: Other,
): Promise<Value | Other> {
  try {
    return await reading
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return otherwise
    throw error
  }
}
