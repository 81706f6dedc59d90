import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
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

/** The same, in a copy of the app whose pocket sheets carry an empty program, so that nothing needs building. */
export function pocketShellWith(files) {
  const { path } = shellWith({})
  mkdirSync(path('out/pocket'), { recursive: true })
  writeFileSync(path('out/pocket/pocket.json'), JSON.stringify({ loader: '', packed: '', hashes: [] }))
  return shellWith(files, { appFolder: path('.') })
}
