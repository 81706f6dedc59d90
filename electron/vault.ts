import { dialog } from 'electron'
import pLimit from 'p-limit'
import type { Vault } from '@/formats/matricule/vault'
import type { Requests } from '@/host/bridge'
import { nodeDisk } from '@/node/disk'
import { openVault } from '@/vault'
import { startFolder } from './dialogs'
import { ownPath } from './profile'
import type { MainWindow } from './window'

export type DesktopVault = Vault & Pick<Requests, 'chooseBackupFolder'>

export function openDesktopVault(main: MainWindow): { vault: DesktopVault; beforeQuitting(): Promise<void> } {
  const { vault, mirror, backups } = openVault({
    disk: nodeDisk,
    root: ownPath(),
    inTurn: pLimit(1),
    settings: main.settings,
    onBackupsChanged: () => main.tell('backupsChanged', null),
  })

  async function chooseBackupFolder(): Promise<void> {
    const { canceled, filePaths } = await dialog.showOpenDialog(main.window, {
      title: main.settings.words.t('backups.chooseFolder'),
      // Without one, Electron 43 and later start in Downloads.
      defaultPath: main.settings.values.backupFolder ?? startFolder(main),
      properties: ['openDirectory', 'createDirectory'],
    })
    if (canceled || !filePaths[0]) return
    await main.settings.update({ backupFolder: filePaths[0], lastBackup: undefined })
    await backups.makeIfDue()
  }

  return {
    vault: { ...vault, chooseBackupFolder },
    beforeQuitting: () => mirror.contents.flush().then(() => backups.makeIfDue()),
  }
}
