import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { app, session } from 'electron'
import { nodeDisk } from '@/node/disk'
import { refusing } from '@/node/files'
import { unlessMissing } from '@/vault/disk'
import { asidePath, ownPath } from './profile'

const databaseFolder = (): string => join(app.getPath('userData'), 'IndexedDB')

/** An older Chromium may erase what a newer one wrote, so it is copied first. Must run before any session exists. */
export function guardAgainstDowngrade(): void {
  const file = ownPath('electron-version')
  const major = Number.parseInt(process.versions.electron)
  try {
    const last = existsSync(file) ? Number.parseInt(readFileSync(file, 'utf8')) : null
    if (last !== null && last > major && existsSync(databaseFolder())) {
      cpSync(databaseFolder(), asidePath('database'), { recursive: true })
    }
    if (last !== major) writeFileSync(file, String(major))
  } catch (error) {
    // The mirror still stands behind it, so this must not keep the app from starting.
    console.error(error)
  }
}

export async function setDatabaseAside(): Promise<void> {
  await unlessMissing(refusing(cp(databaseFolder(), asidePath('database'), { recursive: true })), undefined)
  await session.defaultSession.clearStorageData({ storages: ['indexdb'] })
  // Chromium leaves in place what it cannot make sense of.
  await nodeDisk.remove(databaseFolder())
}
