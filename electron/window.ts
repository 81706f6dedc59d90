import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { app, BrowserWindow, dialog, nativeTheme, screen, type Rectangle } from 'electron'
import type { Notices } from '@/host/bridge'
import type { MessageKey } from '@/core/i18n/message'
import { START_URL } from './origin'
import type { Settings } from './settings'

const DEFAULT_SIZE = { width: 1360, height: 860 }
const MINIMUM_SIZE = { minWidth: 640, minHeight: 480 }
/** The page's own backgrounds, so that nothing flashes before it paints. */
const BACKGROUNDS = { dark: '#0b1017', light: '#eceee9' }
const FLUSH_TIMEOUT_MS = 5000
/** A page that dies again this soon would only keep dying. */
const RELOAD_PAUSE_MS = 10_000

export const backgroundColor = (): string => BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light']

/** The remembered place, unless its screen has been unplugged. */
function placement(bounds: Rectangle | undefined): Partial<Rectangle> {
  const { workArea: area } = bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()
  const { width, height } = bounds ?? DEFAULT_SIZE
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) }
  const visible =
    bounds &&
    bounds.x < area.x + area.width &&
    bounds.x + width > area.x &&
    bounds.y < area.y + area.height &&
    bounds.y + height > area.y
  return visible ? { ...bounds, ...size } : size
}

export class MainWindow {
  readonly window: BrowserWindow
  private closing = false
  /** Not `isLoading()`, which also holds during a change of screen, when there may be edits to save. */
  private pageReady = false
  private reloadedAt = 0
  private answerClosing: ((saved: boolean) => void) | undefined

  constructor(readonly settings: Settings) {
    const { appearance, bounds, maximized } = settings.values
    nativeTheme.themeSource = appearance?.theme ?? 'system'
    this.window = new BrowserWindow({
      ...placement(bounds),
      ...MINIMUM_SIZE,
      title: 'Matricule',
      // Installed through npm, the app runs in a stock Electron, which has an icon of its own.
      icon: join(app.getAppPath(), 'resources', 'icons', 'app', '128x128.png'),
      backgroundColor: backgroundColor(),
      webPreferences: {
        preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    })
    if (maximized) this.window.maximize()
    this.window.on('close', (event) => {
      event.preventDefault()
      void this.closeOnceSaved()
    })
    // Windows sends no close event at shutdown, and waits only for a program that asks it to.
    this.window.on('query-session-end', (event) => {
      event.preventDefault()
      void this.closeOnceSaved()
    })
    this.window.webContents.on('did-navigate', () => (this.pageReady = false))
    this.window.webContents.on('did-finish-load', () => (this.pageReady = true))
    this.window.webContents.on('render-process-gone', () => void this.recover())
  }

  load(): Promise<void> {
    return this.window.loadURL(START_URL)
  }

  tell<Name extends keyof Notices>(name: Name, notice: Notices[Name]): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(name, notice)
  }

  bringForward(): void {
    if (this.window.isDestroyed()) return
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
  }

  readyToClose(saved: boolean): void {
    this.answerClosing?.(saved)
  }

  /** What was saved is on disk, so a page that crashed only needs loading again. */
  private async recover(): Promise<void> {
    // Not from inside the event, while Chromium is still taking the old page down.
    await setImmediate()
    if (this.closing || this.window.isDestroyed()) return
    if (Date.now() - this.reloadedAt < RELOAD_PAUSE_MS) return this.offerFreshStart()
    this.reloadedAt = Date.now()
    this.window.reload()
    await this.ask('warning', 'crash.once', ['common.close'])
  }

  /** On the roster, in case the screen that was open is what kills the page. */
  private async offerFreshStart(): Promise<void> {
    const response = await this.ask('error', 'crash.again', ['crash.reopen', 'menu.quit'])
    if (this.window.isDestroyed()) return
    if (response === 1) return this.window.close()
    this.reloadedAt = Date.now()
    // A page that dies while loading comes back here through its own event.
    await this.load().catch(() => undefined)
  }

  private flush(): Promise<boolean> {
    const { webContents } = this.window
    if (webContents.isCrashed() || !this.pageReady) return Promise.resolve(true)
    return new Promise((resolve) => {
      this.answerClosing = resolve
      setTimeout(resolve, FLUSH_TIMEOUT_MS, false).unref()
      this.tell('closing', null)
    })
  }

  /** Gives the place of the button that was pressed. Escape presses the first. */
  private async ask(
    type: 'warning' | 'error',
    key: 'crash.once' | 'crash.again' | 'close.unsaved',
    answers: MessageKey[],
  ): Promise<number> {
    const { t } = this.settings.words
    const words = { message: t(key), detail: t(`${key}Detail`), buttons: answers.map((it) => t(it)) }
    return (await dialog.showMessageBox(this.window, { type, ...words, cancelId: 0 })).response
  }

  private async closeOnceSaved(): Promise<void> {
    if (this.closing) return
    this.closing = true
    const isSaved = await this.flush()
    if (isSaved || (await this.ask('warning', 'close.unsaved', ['close.stay', 'close.anyway'])) === 1) {
      this.window.webContents.session.flushStorageData()
      await this.settings.update({
        bounds: this.window.getNormalBounds(),
        maximized: this.window.isMaximized(),
      })
      this.window.destroy()
    }
    this.closing = false
  }
}
