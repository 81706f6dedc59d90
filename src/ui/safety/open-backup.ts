import { openBackup, readBackup, type OpenedBackup } from '@/formats/backup'
import { namingFile } from '@/formats/problems'
import type { BackupListing, Vault } from '@/formats/vault'
import { host } from '@/host'

export function openListed(vault: Vault, { name }: BackupListing): Promise<OpenedBackup> {
  return namingFile(name, async () => openBackup(await readBackup(await vault.readBackup(name))))
}

export async function chooseBackupFile(): Promise<OpenedBackup | null> {
  const file = await host.openFile('matricule')
  return file && namingFile(file.name, async () => openBackup(await readBackup(file.bytes)))
}
