import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { msg, type Message } from '@/core/i18n/message'
import type { Translator } from '@/locales/translator'
import { findElectron } from './find-electron'

/** A failure this soon means that Electron cannot run here, not that the app crashed. */
const LAUNCH_MS = 10_000

/** Chromium refuses to start its sandbox as root. Nobody else runs without it. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** Runs the desktop app to its end and gives its exit code, or says why it could not start. */
export async function runDesktop(
  appFolder: string,
  args: string[],
  words: Translator,
): Promise<number | Message> {
  const electron = findElectron(appFolder, (news) => console.error(words.say(news)))
  if (typeof electron !== 'string') return electron
  const startedAt = Date.now()
  // An editor built on Electron may leave this set, which would make ours a bare Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const child = spawn(electron, [appFolder, ...ROOT_FLAGS, ...args], { env, stdio: 'inherit' })
  const stop = (): boolean => child.kill()
  process.once('SIGTERM', stop)
  const [code, signal] = await once(child, 'exit').catch(() => [1, null])
  process.off('SIGTERM', stop)
  const stoppedByUser = child.killed || signal === 'SIGINT' || signal === 'SIGTERM' || signal === 'SIGKILL'
  if (code !== 0 && !stoppedByUser && Date.now() - startedAt < LAUNCH_MS) return msg('start.noLaunch')
  return code ?? 1
}
