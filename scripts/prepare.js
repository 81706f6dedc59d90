// Builds what the npm package holds. npm runs this before it packs or links the checkout, and when it
// installs from a git URL. Plain JavaScript, because the dependencies may not be there yet.
import { spawnSync } from 'node:child_process'
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'

const { env } = process
/** @type {(path: string | undefined) => boolean} */
const isHere = (path) => path !== undefined && existsSync(path) && realpathSync(path) === realpathSync('.')
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global'
/** npm sets this for the `npm install` that it runs in its temporary clone of a git URL. */
const isInClone = Boolean(env._PACOTE_NO_PREPARE_)

/** @type {(command: string, cwd?: string) => void} */
function run(command, cwd) {
  // These describe the outer command, not ours.
  const outer = /^npm_config_(global|location|prefix|dry_run)$/i
  const { status } = spawnSync(command, {
    cwd,
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !outer.test(name))),
    shell: true,
    // Standard output is left to `npm pack`, which prints the tarball's name there.
    stdio: ['ignore', 2, 2],
  })
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * That inner install inherits `--global`, so it replaces the package's folder, and the Electron already
 * in it, with a link to the clone, which npm then deletes. This puts both back.
 */
function restoreGlobalFolder() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules'
  const { name, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
  const folder = join(env.npm_config_global_prefix ?? '', modules, name)
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink() || !isHere(folder)) return
  unlinkSync(folder)
  mkdirSync(folder)
  run(`npm install --prefix . --no-save --no-audit "electron@${peerDependencies.electron}"`, folder)
}

const installsOwnDependencies =
  ['ci', 'install'].includes(env.npm_command ?? '') && !isGlobal && isHere(env.npm_config_local_prefix)

// npm calls again, from the outer command, when it packs the clone.
if (isInClone && isGlobal) restoreGlobalFolder()
else if (!installsOwnDependencies) run('npm run -s build -- --logLevel warn && npm run -s build:cli')
