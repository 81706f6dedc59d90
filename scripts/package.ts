import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

/** electron-builder downloads its own Electron unless it is told of the one that stands in for it. */
function runtimeFlags(folder: string | undefined): string[] {
  if (!folder) return []
  const version = readFileSync(join(folder, 'version'), 'utf8').trim()
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`]
}

const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js')
const flags = ['--publish=never', ...runtimeFlags(process.env.ELECTRON_OVERRIDE_DIST_PATH)]
const { status } = spawnSync(process.execPath, [builder, ...flags, ...process.argv.slice(2)], {
  stdio: 'inherit',
})
process.exitCode = status ?? 1
