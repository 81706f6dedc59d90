import { app, Menu } from 'electron'
import { setTimeout as delay } from 'node:timers/promises'
import * as z from 'zod'
import '@/games'
import { languageFor } from '@/locales/translator'
import { guardAgainstDowngrade } from './database-folder'
import { Inbox, pathsIn } from './inbox'
import { answerRequests } from './ipc'
import { installMenu } from './menu'
import { registerAppScheme, serveApp } from './origin'
import { useProfile } from './profile'
import { lockDown } from './security'
import { readSettings, Settings } from './settings'
import { openDesktopVault } from './vault'
import { MainWindow } from './window'

/** How long a backup may take once the window has gone. One cut short is made at the next start. */
const LAST_BACKUP_MS = 2000

/** What a second launch tells the first. Its own `argv` reaches us reordered, and from another folder. */
const handoverSchema = z.object({ paths: z.array(z.string()) }).catch({ paths: [] })

async function start(paths: string[]): Promise<void> {
  // Files can arrive before the app is ready.
  const inbox = new Inbox()
  inbox.receive(paths)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    inbox.receive([path])
  })
  app.on('second-instance', (_event, _argv, _folder, data) => inbox.receive(handoverSchema.parse(data).paths))

  guardAgainstDowngrade()
  registerAppScheme()
  lockDown()
  // Spares Electron from building a default menu, only for ours to replace it.
  Menu.setApplicationMenu(null)

  const [saved] = await Promise.all([readSettings(), app.whenReady()])
  serveApp()
  const main = new MainWindow(new Settings(saved, languageFor(app.getPreferredSystemLanguages())))
  // The page's process starts while the rest is set up; it can ask for nothing until this function yields.
  const loaded = main.load()
  inbox.onArrival = () => {
    main.bringForward()
    main.tell('filesArrived', null)
  }
  installMenu(main)
  const { vault, beforeQuitting } = openDesktopVault(main)
  answerRequests(main, vault, inbox)
  app.on('window-all-closed', () => {
    void Promise.race([beforeQuitting(), delay(LAST_BACKUP_MS)]).then(() => app.quit())
  })
  await loaded
}

// The profile comes first, since the lock is kept in it.
useProfile()
const paths = pathsIn(process.argv, process.defaultApp)
if (app.requestSingleInstanceLock({ paths })) void start(paths)
else app.quit()
