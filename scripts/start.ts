import { spawnSync } from 'node:child_process'
import open from 'open'
import { preview } from 'vite'
import { runDesktop } from '@/cli/desktop'
import { languageFor, loadLaterMessages, translatorFor } from '@/locales/translator'
import type { Message } from '@/core/i18n/message'
import { isStale } from './stale'

/** Fixed for good: the browser keeps its data per address. */
const SERVER = { host: '127.0.0.1', port: 47117 }
const ADDRESS = `http://${SERVER.host}:${SERVER.port}/`
const BUILT = 'out/renderer/index.html'

await loadLaterMessages()
const words = translatorFor(languageFor([Intl.DateTimeFormat().resolvedOptions().locale]))
const { t } = words

function build(): void {
  console.log(t('start.building'))
  const { status } = spawnSync('npm run -s build -- --logLevel error', { shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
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

if (isStale(BUILT, 'electron.vite.config.ts')) build()
const outcome = await runDesktop('.', process.argv.slice(2), words)
if (typeof outcome === 'number') process.exitCode = outcome
else await serve(outcome)
