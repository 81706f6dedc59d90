import { dialog } from 'electron'
import type { Vault } from '@/formats/vault'
import { Mirror } from '@/node/mirror'
import { Backups } from './backups'
import { setDatabaseAside } from './database-folder'
import { asidePath, ownPath } from './profile'
import type { MainWindow } from './window'

export function openVault(main: MainWindow): { vault: Vault; backups: Backups } {
  const mirror = new Mirror(ownPath('mirror'))
  const backups = new Backups(mirror, main.settings, () => main.tell('backupsChanged', null))

  // A page that reloads must not overtake the write that it left behind.
  let last: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = last.then(task)
    last = result.catch(() => undefined)
    return result
  }

  const vault: Vault = {
    mirrorStatus: () => inTurn(() => mirror.status()),
    attachMirror: ({ mark, merged }) => inTurn(() => mirror.attach(mark, merged)),
    writeMirror: ({ mark, rows, complete }) =>
      inTurn(async () => {
        backups.mirrorChanged(null)
        await mirror.write(mark, rows)
        if (complete) backups.mirrorChanged(mark)
      }),
    readMirrored: (key) => mirror.read(key),
    readMirror: () => mirror.asBackup(new Date().toISOString()),
    setMirrorAside: () =>
      inTurn(() => {
        backups.mirrorChanged(null)
        return mirror.moveTo(asidePath('mirror'))
      }),
    setDatabaseAside,
    backupStatus: () => backups.status(),
    backUp: (reason) => backups.make(reason),
    readBackup: async (name) => (await backups.folder()).read(name),
    async chooseBackupFolder() {
      const { canceled, filePaths } = await dialog.showOpenDialog(main.window, {
        title: main.settings.words.t('backups.chooseFolder'),
        properties: ['openDirectory', 'createDirectory'],
      })
      if (canceled || !filePaths[0]) return
      await main.settings.update({ backupFolder: filePaths[0], lastBackup: undefined })
      await backups.makeIfDue()
    },
  }
  return { vault, backups }
}
