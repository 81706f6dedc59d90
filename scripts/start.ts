import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import open from 'open'
import { preview } from 'vite'
import { languageFor, translatorFor } from '@/locales/translator'
import { msg, type Message } from '@/rules/core/message'
import { findElectron, ROOT_FLAGS } from './electron-binary'

/** Fixed for good: the browser keeps its data per address. */
const SERVER = { host: '127.0.0.1', port: 47117 }
const ADDRESS = `http://${SERVER.host}:${SERVER.port}/`
const BUILT = 'out/renderer/index.html'
/** A failure this soon means that Electron cannot run here, not that the app crashed. */
const LAUNCH_MS = 10_000

const { t } = translatorFor(languageFor([Intl.DateTimeFormat().resolvedOptions().locale]))

function isStale(): boolean {
  if (!existsSync(BUILT)) return true
  const sources = ['src', 'electron', 'resources'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  )
  const builtAt = statSync(BUILT).mtimeMs
  return [...sources, 'package-lock.json', 'electron.vite.config.ts'].some(
    (path) => statSync(path).mtimeMs > builtAt,
  )
}

function build(): void {
  console.log(t('start.building'))
  const { status } = spawnSync('npm run -s build -- --logLevel error', { shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

/** Runs the desktop app to its end, or says why it could not start. */
async function runDesktop(): Promise<Message | null> {
  const electron = findElectron()
  if (typeof electron !== 'string') return electron
  const startedAt = Date.now()
  // An editor built on Electron may leave this set, which would make ours a bare Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const child = spawn(electron, ['.', ...ROOT_FLAGS, ...process.argv.slice(2)], { env, stdio: 'inherit' })
  const [code, signal] = await once(child, 'exit').catch(() => [1, null])
  const stoppedByUser = signal === 'SIGINT' || signal === 'SIGTERM' || signal === 'SIGKILL'
  if (code !== 0 && !stoppedByUser && Date.now() - startedAt < LAUNCH_MS) return msg('start.noLaunch')
  process.exitCode = code ?? 1
  return null
}

async function serve(why: Message): Promise<void> {
  console.log(t('start.fallback', { why }))
  try {
    await preview({
      configFile: false,
      build: { outDir: 'out/renderer' },
      preview: { ...SERVER, strictPort: true },
    })
  } catch {
    console.error(t('start.portTaken', { address: ADDRESS }))
    process.exit(1)
  }
  console.log(t('start.serving', { address: ADDRESS }))
  // The address is printed, so a browser that will not open is no failure.
  if (process.env.BROWSER !== 'none') await open(ADDRESS).catch(() => undefined)
}

if (isStale()) build()
const obstacle = await runDesktop()
if (obstacle) await serve(obstacle)
