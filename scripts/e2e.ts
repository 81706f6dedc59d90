import { spawnSync } from 'node:child_process'

// On Linux the windows open on a virtual screen of a known size, unless one is asked for with HEADED=1.
const playwright = ['npx', 'playwright', 'test', ...process.argv.slice(2)]
const virtual = process.platform === 'linux' && !process.env.HEADED
const [command = '', ...args] = virtual
  ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...playwright]
  : playwright

const { status, error } = spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' })
if (error) console.error(`${command}: ${error.message}`)
process.exitCode = status ?? 1
