import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { seededDice } from '@/core/dice/step'

export const databaseFolder = (app) => join(app.profile, 'IndexedDB')

export const filesUnder = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
    .sort()

/** Where Chromium keeps the values that are too large for its tables. */
export const blobFiles = (app) => filesUnder(databaseFolder(app)).filter((path) => path.includes('.blob'))
export const logFile = (app) => filesUnder(databaseFolder(app)).findLast((path) => path.endsWith('.log'))!

export const garbage = (length, dice = seededDice(4)) =>
  Buffer.from(Array.from({ length }, () => dice(256) - 1))

export const FILE_DAMAGES = {
  deleted: (path) => rmSync(path),
  cut: (path, dice) => truncateSync(path, dice(statSync(path).size + 1) - 1),
  garbled: (path, dice) => writeFileSync(path, garbage(statSync(path).size, dice)),
  /** The kind that leaves a text valid. */
  'changed by a digit'(path, dice) {
    const bytes = readFileSync(path)
    const digits = [...bytes.keys()].filter((at) => bytes[at] > 0x30 && bytes[at] < 0x39)
    if (digits.length > 0) bytes[digits[dice(digits.length) - 1]]++
    writeFileSync(path, bytes)
  },
}

/** The system then cuts short any write that goes past this place in a file, as a full disk does. */
export function limitFileSize(app, bytes: number | 'unlimited') {
  if (app.page.isClosed()) return
  execFileSync('prlimit', ['--pid', String(app.electron.process().pid), `--fsize=${bytes}:unlimited`])
}

/** Too varied to be packed small, so that Chromium stores its record in a file of its own. */
export const longStory = (dice) => garbage(120_000, dice).toString('base64')
