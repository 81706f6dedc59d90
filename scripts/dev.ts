import { spawnSync } from 'node:child_process'
import { createServer } from 'vite'
import { ROOT_FLAGS } from '@/cli/desktop'
import { findElectron } from '@/cli/find-electron'
import { loadLaterMessages, translatorFor } from '@/locales/translator'
import config from '../electron.vite.config'

await loadLaterMessages()
const { t, say } = translatorFor('en')
const electron = findElectron('.', (news) => console.log(say(news)))

if (typeof electron === 'string') {
  // electron-vite neither downloads Electron nor honours an override, so it is told the path.
  const env = { ...process.env, ELECTRON_EXEC_PATH: electron }
  const flags = ROOT_FLAGS.length > 0 ? '--noSandbox' : ''
  process.exitCode =
    spawnSync(`electron-vite dev --watch ${flags}`, { env, shell: true, stdio: 'inherit' }).status ?? 1
} else {
  console.log(t('start.fallback', { why: electron }))
  const server = await createServer({ ...config.renderer, configFile: false })
  await server.listen()
  server.printUrls()
}
