import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { test as base, chromium, expect } from '@playwright/test'

const FROM_NPM_RUN = /^(INIT_CWD|npm_(command|lifecycle_.*|package_.*|config_(.*prefix|loglevel)))$/

/** A user's shell in an empty folder, with nothing of the checkout within reach. */
class Outside {
  readonly folder = mkdtempSync(join(tmpdir(), 'matricule-'))
  private readonly started: ChildProcess[] = []
  private readonly env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_NPM_RUN.test(name))),
    PATH: process.env
      .PATH!.split(delimiter)
      .filter((it) => !it.includes('node_modules'))
      .join(delimiter),
    LANGUAGE: 'en_GB',
    LC_ALL: 'en_GB.UTF-8',
  }

  path(...names) {
    return join(this.folder, ...names)
  }

  run(command, args, env = {}) {
    return promisify(execFile)(command, args, { cwd: this.folder, env: { ...this.env, ...env } })
  }

  /** Starts the app with a throwaway home, and gives what it has printed so far. */
  start(command, args, env = {}) {
    const home = { HOME: this.folder, XDG_CONFIG_HOME: this.path('config') }
    const options = { cwd: this.folder, env: { ...this.env, ...home, ...env }, detached: true }
    const child = spawn(command, args, options)
    this.started.push(child)
    let printed = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text))
    return () => printed
  }

  /** Through Chromium's own port, which no fuse closes. */
  async connectTo(printed) {
    const listening = /DevTools listening on (\S+)\s/
    await expect.poll(printed, { timeout: 60_000 }).toMatch(listening)
    const browser = await chromium.connectOverCDP(listening.exec(printed())![1])
    const [context] = browser.contexts()
    return { browser, page: context.pages()[0] ?? (await context.waitForEvent('page')) }
  }

  /** Opens a file, and sees it in the window. */
  async expectToOpenFile(command, args, env = {}) {
    copyFileSync('resources/examples/ambush.matricule', this.path('ambush.matricule'))
    const printed = this.start(command, [...args, '--remote-debugging-port=0', 'ambush.matricule'], env)
    const { browser, page } = await this.connectTo(printed)
    await expect(page.getByRole('main')).toContainText('Inès Valcourt', { timeout: 60_000 })
    expect(await page.evaluate(() => [location.origin, document.visibilityState])).toEqual([
      'app://matricule',
      'visible',
    ])
    await browser.close()
    return printed()
  }

  async stop() {
    for (const child of this.started.splice(0)) {
      if (child.exitCode !== null || child.signalCode !== null) continue
      process.kill(-child.pid!, 'SIGKILL')
      await once(child, 'exit')
    }
  }
}

export const test = base.extend<{ outside: Outside }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern.
  outside: async ({}, use) => {
    const outside = new Outside()
    await use(outside)
    await outside.stop()
    rmSync(outside.folder, { recursive: true, force: true, maxRetries: 5 })
  },
})
