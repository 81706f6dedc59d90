import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { makeTwin, removeTwin } from './packages/unpacked'

export const ELECTRON: string = createRequire(import.meta.url)('electron')
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** The real app on a throwaway profile. Only the system's file dialogs are stood in for. */
export class App {
  electron!: ElectronApplication
  page!: Page
  /** What the page logged as an error, or threw. */
  errors: string[] = []
  isKilled = false
  readonly folder = mkdtempSync(join(tmpdir(), 'matricule-'))
  /** The checkout whose build runs. */
  root = '.'
  profile = join(this.folder, 'profile')

  /** With no packaged executable, the checkout's build in stock Electron. */
  constructor(private readonly packaged?: string) {}

  async launch({ language = 'en_GB', args = [] as string[], size = [1360, 860] } = {}) {
    this.isKilled = false
    const home = join(this.folder, 'home')
    mkdirSync(home, { recursive: true })
    this.electron = await _electron.launch({
      executablePath: this.packaged ?? ELECTRON,
      args: [
        ...(this.packaged ? [] : [this.root]),
        `--user-data-dir=${this.profile}`,
        ...ROOT_FLAGS,
        ...args,
      ],
      env: { ...process.env, HOME: home, LANGUAGE: language, LC_ALL: `${language}.UTF-8` },
      colorScheme: null,
    })
    this.page = await this.electron.firstWindow()
    this.page.setDefaultTimeout(15_000)
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    if (size.length > 0) await this.resize(size[0], size[1])
    await this.page.getByRole('main').waitFor()
    return this.page
  }

  /**
   * Runs a function once in the main process. The inspector now and then loses the answer ("promise was
   * garbage collected"), so the main process keeps it, and asking again does not run the function again.
   */
  async inMain(action, argument?) {
    const call = { id: randomUUID(), source: String(action), argument }
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.electron.evaluate((electron, { id, source, argument }) => {
          const answers = (globalThis.testAnswers ??= {})
          return (answers[id] ??= (async () => globalThis.eval(`(${source})`)(electron, argument))())
        }, call)
      } catch (error) {
        if (attempt === 5 || !error.message.includes('garbage collected')) throw error
      }
    }
  }

  async resize(width, height) {
    await this.inMain(
      ({ BrowserWindow }, size) => BrowserWindow.fromId(1)!.setContentSize(size.width, size.height),
      { width, height },
    )
  }

  /** Closes the window as a user would, and waits for the process to end. */
  async close() {
    const closed = this.electron.waitForEvent('close')
    await this.electron
      .evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1)!.close())
      // The inspector now and then loses the answer; the end of the process is the proof.
      .catch((error) => expect(error.message).toContain('garbage collected'))
    await closed
  }

  async restart(options = {}) {
    await this.close()
    return this.launch(options)
  }

  async kill() {
    this.isKilled = true
    const child = this.electron?.process()
    if (!child || child.exitCode !== null || child.signalCode !== null) return
    const exited = new Promise((resolve) => child.once('exit', resolve))
    // Playwright starts Electron as the leader of its own process group.
    process.kill(-child.pid!, 'SIGKILL')
    await exited
  }

  /** Has the next save dialogs answer with this file, and gives its path. */
  async saveAs(name) {
    const filePath = join(this.folder, name)
    await this.inMain(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    }, filePath)
    return filePath
  }

  async willOpen(path) {
    await this.inMain(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] })
    }, path)
  }

  /** For a look at the screen: saved only if PICTURES names a folder. */
  async picture(name) {
    if (process.env.PICTURES) await this.page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) })
  }

  async menu(id) {
    await this.inMain(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id)
  }

  button(name, exact = true) {
    return this.page.getByRole('button', { name, exact })
  }

  link(name) {
    return this.page.getByRole('link', { name, exact: true })
  }

  /** Follows a link of the rail. A screen loads on demand, and the last one stays until it has. */
  async go(name) {
    const link = this.page.getByRole('navigation').first().getByRole('link', { name, exact: true })
    await link.click()
    await expect(this.page).toHaveURL(new RegExp(`${await link.getAttribute('href')}($|[/?])`))
  }

  /** In a Halo campaign, whose rail does not have it. */
  async goToEcho() {
    await this.page.locator('.shell > nav a[href="#/fights"]').click()
    await this.page.getByRole('link', { name: /^(ECHO decks|Paquets ECHO)$/ }).click()
    await this.page.getByRole('radio', { name: /^(Play|Jouer)$/ }).check()
  }

  /** Unfolds the screen's seed field, and types in it. */
  async seed(value) {
    const fold = this.button(/^(Advanced|Avancé)$/)
    if ((await fold.getAttribute('aria-expanded')) === 'false') await fold.click()
    await this.field(/seed|graine/i).fill(value)
  }

  field(name) {
    return this.page.getByRole('textbox', { name, exact: true })
  }

  panel(name) {
    return this.page.getByRole('region', { name, exact: true })
  }

  /** In an open catalogue picker, takes the entry with this name. */
  async pick(name) {
    await this.page.getByRole('dialog').last().getByRole('combobox').first().fill(name)
    await this.page
      .getByRole('option')
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .first()
      .click()
  }

  /** Answers each request for a real die, until the last has closed. */
  async typeDice(...faces) {
    const dialog = this.page.getByRole('dialog')
    for (const face of faces) {
      await dialog.getByRole('textbox').fill(String(face))
      await this.page.keyboard.press('Enter')
    }
    await expect(dialog).toHaveCount(0)
  }

  async saved() {
    await expect(this.page.getByTestId('save-status')).toHaveClass(/\bsaved\b/)
  }

  async dispose() {
    await this.kill().catch(() => undefined)
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

export const test = base.extend<{ app: App; twin: boolean }>({
  twin: [false, { option: true }],
  app: async ({ twin }, use, { outputDir }) => {
    const app = new App(twin ? await makeTwin(outputDir) : undefined)
    await use(app)
    await app.dispose()
    if (twin) removeTwin(outputDir)
    expect(app.errors).toEqual([])
  },
})

export { expect }
