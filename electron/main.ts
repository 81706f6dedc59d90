import { app } from 'electron'
import { languageFor } from '@/locales/translator'
import { answerRequests } from './ipc'
import { installMenu } from './menu'
import { registerAppScheme, serveApp } from './origin'
import { useProfile } from './profile'
import { lockDown } from './security'
import { Settings } from './settings'
import { MainWindow } from './window'

async function start(): Promise<void> {
  registerAppScheme()
  lockDown()
  app.on('window-all-closed', () => app.quit())

  await app.whenReady()
  serveApp()
  const settings = await Settings.load(languageFor(app.getPreferredSystemLanguages()))
  const main = new MainWindow(settings)
  app.on('second-instance', () => main.bringForward())
  installMenu(main)
  answerRequests(main)
  await main.load()
}

// The profile comes first, since the lock is kept in it.
useProfile()
if (app.requestSingleInstanceLock()) void start()
else app.quit()
