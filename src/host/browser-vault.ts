import type { Vault } from '@/formats/matricule/vault'
import { openVault } from '@/vault'
import { backupSettingsSchema, type BackupSettings } from '@/vault/backups'
import { jsonIn } from '@/vault/record-files'
import { browserDisk } from './browser-disk'

const SETTINGS_KEY = 'backups'

const settings: BackupSettings = {
  get values() {
    return backupSettingsSchema.catch({}).parse(jsonIn(localStorage.getItem(SETTINGS_KEY) ?? ''))
  },
  update: async (changes) =>
    localStorage.setItem(SETTINGS_KEY, JSON.stringify({ ...settings.values, ...changes })),
}

export function openBrowserVault(onBackupsChanged: () => void): Vault {
  // Otherwise a browser that is short of room may erase the site's data, copies and all.
  void navigator.storage.persist()
  return openVault({
    disk: browserDisk,
    root: 'data',
    inTurn: (task) => navigator.locks.request('matricule-mirror', task),
    settings,
    onBackupsChanged,
  }).vault
}
