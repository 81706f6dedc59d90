import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { msg, type Message } from '@/core/i18n/message'

/** Inside a folder that holds Electron. Its npm package takes every system for Linux when given such a folder. */
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
}

type Computer = Pick<NodeJS.Process, 'platform' | 'env' | 'version'> & {
  features: { require_module?: boolean }
}

function packageOf(appFolder: string): string | null {
  try {
    return dirname(createRequire(resolve(appFolder, 'package.json')).resolve('electron/package.json'))
  } catch {
    return null
  }
}

/** The path of Electron, downloaded on first use, or why it cannot run here. */
export function findElectron(
  appFolder: string,
  tell: (news: Message) => void,
  { platform, env, version, features }: Computer = process,
): string | Message {
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return msg('start.noDisplay')
  const executable = EXECUTABLES[platform] ?? 'electron'
  if (env.ELECTRON_OVERRIDE_DIST_PATH) {
    const path = join(env.ELECTRON_OVERRIDE_DIST_PATH, executable)
    return existsSync(path) ? path : msg('start.noOverride', { path })
  }
  const folder = packageOf(appFolder)
  if (!folder) return msg('start.noPackage')
  const path = join(folder, 'dist', executable)
  // The installer writes path.txt last.
  const isInstalled = (): boolean => existsSync(path) && existsSync(join(folder, 'path.txt'))
  if (isInstalled()) return path
  // It also requires an ES module, which Node 21 and 22.0 to 22.11 cannot.
  if (!features.require_module) return msg('start.oldNode', { version })
  tell(msg('start.downloading'))
  // With no time limit, and on our own terminal, where it draws its progress bar.
  spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: ['ignore', 2, 2] })
  return isInstalled() ? path : msg('start.noDownload')
}
