import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { app } from 'electron'
import { dated } from '@/vault/disk'
import { DEV_SERVER } from './origin'

/** Fixed for good: Electron's default follows the product's name, and a rename would strand the data. */
const PROFILE_NAME = 'Matricule'

export function useProfile(): void {
  const chosen = app.commandLine.getSwitchValue('user-data-dir')
  const usual = join(app.getPath('appData'), DEV_SERVER ? `${PROFILE_NAME}-dev` : PROFILE_NAME)
  app.setPath('userData', ensured(chosen ? resolve(chosen) : usual))
  ensured(ownPath())
}

function ensured(folder: string): string {
  mkdirSync(folder, { recursive: true })
  return folder
}

/** Our files live in a folder of their own, apart from Chromium's. */
export function ownPath(...names: string[]): string {
  return join(app.getPath('userData'), 'data', ...names)
}

/** A new, dated place for something that is kept rather than overwritten. */
export function asidePath(what: string): string {
  return ownPath('set-aside', dated(what))
}
