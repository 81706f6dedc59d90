// Installs the dependencies when they are missing or the lock file has changed.
// Plain JavaScript, because nothing that runs TypeScript is there yet.
import { spawnSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'

const INSTALLED = 'node_modules/.package-lock.json'

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
// In between, Node cannot require an ES module, which Electron's installer does.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Matricule needs Node 20.19, or 22.12 and later; this is ${process.versions.node}.`)
  process.exit(1)
}

if (!existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync('package-lock.json').mtimeMs - 5000) {
  // Standard output is left to the command that follows, which a script may be reading.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    shell: true,
    stdio: ['ignore', 2, 2],
  })
  if (status !== 0) process.exit(status ?? 1)
}
