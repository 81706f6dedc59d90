import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import config from '../playwright.config'

const XVFB_FLAGS = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset']

const servers: ChildProcess[] = []

async function openDisplay(): Promise<string> {
  const server = spawn('Xvfb', XVFB_FLAGS, { stdio: ['ignore', 'pipe', 'ignore'] })
  servers.push(server)
  await once(server, 'spawn')
  // To the end: Xvfb writes twice, and dies if the pipe is closed in between.
  const number = (await text(server.stdout)).trim()
  if (!number) throw new Error('Xvfb ended without opening a display')
  return `:${number}`
}

// On Linux the windows open on virtual screens of a known size, unless the real one is asked for with HEADED=1.
// Each worker has its own, since a window that opens takes the focus from the others on its screen.
const virtual = process.platform === 'linux' && !process.env.HEADED

try {
  const displays: string[] = []
  while (virtual && displays.length < Number(config.workers)) displays.push(await openDisplay())
  const { status, error } = spawnSync('npx', ['playwright', 'test', ...process.argv.slice(2)], {
    env: { ...process.env, WORKER_DISPLAYS: displays.join(' ') },
    stdio: 'inherit',
    shell: process.platform === 'win32',
  })
  if (error) throw error
  process.exitCode = status ?? 1
} catch (error) {
  console.error(String(error))
  process.exitCode = 1
} finally {
  for (const server of servers) server.kill()
}
