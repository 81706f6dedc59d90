import { app } from 'electron'
import { setTimeout as delay } from 'node:timers/promises'
import { languageFor } from '@/locales/translator'
import { guardAgainstDowngrade } from './database-folder'
import { answerRequests } from './ipc'
import { installMenu } from './menu'
import { registerAppScheme, serveApp } from './origin'
import { useProfile } from './profile'
import { lockDown } from './security'
import { Settings } from './settings'
import { openVault } from './vault'
import { MainWindow } from './window'

/** How long a backup may take once the window has gone. One cut short is made at the next start. */
const LAST_BACKUP_MS = 2000

async function start(): Promise<void> {
  guardAgainstDowngrade()
  registerAppScheme()
  lockDown()

  await app.whenReady()
  serveApp()
  const settings = await Settings.load(languageFor(app.getPreferredSystemLanguages()))
  const main = new MainWindow(settings)
  app.on('second-instance', () => main.bringForward())
  installMenu(main)
  const { vault, backups } = openVault(main)
  answerRequests(main, vault)
  app.on('window-all-closed', () => {
    void Promise.race([backups.makeIfDue(), delay(LAST_BACKUP_MS)]).then(() => app.quit())
  })
  await main.load()
}

// The profile comes first, since the lock is kept in it.
useProfile()
if (app.requestSingleInstanceLock()) void start()
else app.quit()
