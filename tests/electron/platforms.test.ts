// What only Windows or macOS would show, with Electron faked.
import { EventEmitter } from 'node:events'
import { afterEach, expect, it, vi } from 'vitest'
import { translatorFor } from '@/locales/translator'

const electron = vi.hoisted(() => ({
  app: { getPath: vi.fn(), getAppPath: () => '.' },
  dialog: { showOpenDialog: vi.fn(async () => ({ canceled: true, filePaths: [] })) },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
  nativeTheme: {},
  screen: { getPrimaryDisplay: () => ({ workArea: { width: 1920, height: 1080 } }) },
  BrowserWindow: vi.fn(),
}))
vi.mock('electron', () => electron)
afterEach(() => vi.restoreAllMocks())

const settings = { values: {}, words: translatorFor('en'), update: async () => undefined }

async function openWindow() {
  const webContents = Object.assign(new EventEmitter(), {
    send: vi.fn(),
    isCrashed: () => false,
    zoomLevel: 0,
    session: { flushStorageData() {} },
  })
  const window = Object.assign(new EventEmitter(), {
    webContents,
    destroy: vi.fn(),
    isDestroyed: () => false,
    getNormalBounds() {},
    isMaximized() {},
  })
  electron.BrowserWindow.mockImplementation(function () {
    return window
  })
  const main = new (await import('../../electron/window')).MainWindow(settings)
  webContents.emit('did-finish-load')
  return main
}

async function menuOn(platform, main) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  ;(await import('../../electron/menu')).installMenu(main)
  return electron.Menu.setApplicationMenu.mock.lastCall[0].flatMap(({ submenu }) => submenu)
}

it('opens its dialogs in the home folder where Windows cannot find Documents', async () => {
  electron.app.getPath.mockImplementation((name) => {
    if (name === 'documents') throw new Error("Failed to get 'documents' path")
    return name
  })
  await (await import('../../electron/dialogs')).chooseFilesToOpen({ settings })
  expect(electron.dialog.showOpenDialog.mock.lastCall[1].defaultPath).toBe('home')
})

it('holds a shutdown until the page has saved, then closes', async () => {
  const main = await openWindow()
  const preventDefault = vi.fn()
  main.window.emit('query-session-end', { preventDefault })
  await new Promise(setImmediate)
  expect([preventDefault.mock.calls.length, main.window.destroy.mock.calls.length]).toEqual([1, 0])
  main.readyToClose(true)
  await vi.waitFor(() => expect(main.window.destroy).toHaveBeenCalled())
})

it('has Cmd+W and Cmd+M on macOS alone', async () => {
  const main = await openWindow()
  const rolesOn = async (platform) =>
    (await menuOn(platform, main)).map(({ role }) => role).filter((it) => it === 'close' || it === 'minimize')
  expect([await rolesOn('darwin'), await rolesOn('win32')]).toEqual([['minimize', 'close'], []])
})

it('zooms the GM’s window from that window only', async () => {
  const main = await openWindow()
  const { click } = (await menuOn('win32', main)).find(({ label }) => label === 'Zoom in')
  click({}, { players: true })
  expect(main.window.webContents.zoomLevel).toBe(0)
  click({}, main.window)
  expect(main.window.webContents.zoomLevel).toBe(0.5)
})
