import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { msg, type Message } from '@/rules/core/message'

const DOWNLOAD_TIMEOUT_MS = 300_000

/** Chromium refuses to start its sandbox as root. Nobody else runs without it. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** The path of Electron, downloaded on first use, or why it cannot run here. */
export function findElectron(): string | Message {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return msg('start.noDisplay')
  // In a process of its own, to keep a failed download's stack trace off the terminal.
  const { stdout } = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  const path = stdout.trim().split('\n').at(-1) ?? ''
  return existsSync(path) ? path : msg('start.noDownload')
}
