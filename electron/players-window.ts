import { BrowserWindow, screen } from 'electron'
import { PLAYERS_PAGE } from '@/host/host'
import { START_URL } from './origin'
import { backgroundColor, type MainWindow } from './window'

const SIZE = { width: 1280, height: 720, minWidth: 480, minHeight: 270 }

/** The second window, for a television. It has no preload script, and so can ask nothing of this process. */
export class PlayersWindow {
  private window: BrowserWindow | undefined

  constructor(private readonly main: MainWindow) {
    main.window.on('closed', () => this.window?.destroy())
  }

  /** It fills another display if there is one. */
  async open(): Promise<void> {
    if (this.window) return this.window.show()
    const own = screen.getDisplayMatching(this.main.window.getBounds())
    const other = screen.getAllDisplays().find(({ id }) => id !== own.id)
    const window = new BrowserWindow({
      ...SIZE,
      ...(other && { x: other.workArea.x, y: other.workArea.y, fullscreen: true }),
      useContentSize: true,
      title: this.main.settings.words.t('fight.players.title'),
      backgroundColor: backgroundColor(),
      autoHideMenuBar: true,
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
    })
    this.window = window
    window.on('closed', () => (this.window = undefined))
    window.webContents.on(
      'before-input-event',
      (_event, { key }) => key === 'Escape' && window.setFullScreen(false),
    )
    // Closing it before it has loaded is no failure.
    await window.loadURL(`${START_URL}${PLAYERS_PAGE}`).catch((error: unknown) => {
      if (!window.isDestroyed()) throw error
    })
  }
}
