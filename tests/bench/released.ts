import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

/** Version 0.1.0. */
const COMMIT = '2cd61a6'

/** The folder of the last release, built from the history the first time that it is asked for. */
export function releasedBuild() {
  const folder = resolve('node_modules/.cache', COMMIT)
  const built = join(folder, 'built')
  if (existsSync(built)) return folder
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  const run = (command, cwd) => execSync(command, { cwd, stdio: ['ignore', 'ignore', 'pipe'] })
  run(`git archive ${COMMIT} | tar -x -C "${folder}"`)
  run('npm ci && npm run build && npm run build:cli', folder)
  writeFileSync(built, '')
  return folder
}
