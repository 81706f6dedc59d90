import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { runCli } from '@/cli/program'

/** A throwaway folder holding these files, and the command line to run in it. */
export function shellWith(files, terminal = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'matricule-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes)

  async function run(...args) {
    const result = { out: '', error: '', code: -1 }
    result.code = await runCli(args, {
      folder,
      appFolder: process.cwd(),
      language: 'en',
      out: (text) => (result.out += text),
      error: (text) => (result.error += text),
      ...terminal,
    })
    return result
  }
  return { run, path: (name) => join(folder, name) }
}
