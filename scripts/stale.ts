import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** Whether a built file is missing, or older than any source. */
export function isStale(built: string, ...settings: string[]): boolean {
  if (!existsSync(built)) return true
  const sources = ['src', 'electron', 'resources'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  )
  const builtAt = statSync(built).mtimeMs
  return [...sources, 'package-lock.json', ...settings].some((path) => statSync(path).mtimeMs > builtAt)
}
