import { expectAccessible } from './accessibility'
import { expect, test } from './app'

async function openEditedSheet(app, options = {}) {
  await app.launch(options)
  await app.page.getByRole('button', { name: /Ready-made party|Escouade prête/ }).click()
  await app.link('Inès Valcourt').click()
  await app.page.getByRole('textbox', { name: /^(Name|Nom)$/ }).fill('Inès Moreau')
}

/** The errors were provoked: each must have been logged, and there must be no other. */
function expectLogged(app, pattern: RegExp) {
  const logged = app.errors.splice(0)
  expect(logged).not.toEqual([])
  expect(logged.filter((error) => !pattern.test(error))).toEqual([])
}

function withholdFiles(app, name: string | null) {
  return app.inMain(({ session }, part) => {
    session.defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
      answer({ cancel: !url.startsWith('app://') || (part !== null && url.includes(part)) }),
    )
  }, name)
}

test('a screen that cannot be drawn says so, and leaves the others and the work alone', async ({ app }) => {
  await openEditedSheet(app, { language: 'fr_FR' })
  // The Play tab writes its odds with this.
  await app.page.evaluate(() => {
    Number.prototype.toLocaleString = () => {
      throw new Error('provoked')
    }
  })
  await app.link('En jeu').click()
  await expect(app.page.getByRole('alert')).toContainText('Cet écran n’a pas pu s’afficher')
  await expect(app.page.getByRole('alert')).toContainText('provoked')
  await expectAccessible(app)
  await app.link('Retour à l’effectif').click()
  await app.link('Inès Moreau').click()
  await app.link('En jeu').click()
  await app.button('Recharger la fenêtre').click()
  await expect(app.panel('Santé')).toBeVisible()
  await expect(app.field('Nom')).toHaveValue('Inès Moreau')
  expectLogged(app, /provoked/)
})

test('a rejected promise or a stray exception is told once', async ({ app }) => {
  await openEditedSheet(app)
  await app.page.evaluate(() => {
    for (const time of [1, 2]) setTimeout(() => Promise.reject(new Error('provoked promise')), time)
    setTimeout(() => {
      throw new Error('provoked timer')
    }, 50)
  })
  await expect(app.page.getByRole('alert')).toHaveText([
    /your work is intact.*provoked promise/,
    /your work is intact.*provoked timer/,
  ])
  await app.button('Reload the window').first().click()
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  await expect(app.field('Name')).toHaveValue('Inès Moreau')
  expectLogged(app, /provoked/)
})

test('the window is not reloaded over changes that cannot be saved', async ({ app }) => {
  await openEditedSheet(app)
  await app.saved()
  await app.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('provoked', 'QuotaExceededError')
    }
    setTimeout(() => Promise.reject(new Error('provoked')))
  })
  await app.field('Name').fill('Inès Garnier')
  await app.button('Reload the window').click()
  await expect(app.page.getByText('The window was not reloaded')).toBeVisible()
  await expect(app.field('Name')).toHaveValue('Inès Garnier')
  expectLogged(app, /provoked/)
})

test('code that fails to load is told, and a reload fetches it again', async ({ app }) => {
  await openEditedSheet(app)
  for (const [file, open, opened] of [
    ['ShortcutSheet', () => app.menu('shortcuts'), app.page.getByRole('dialog')],
    ['SettingsScreen', () => app.link('Settings').click(), app.panel('Appearance')],
  ] as const) {
    await withholdFiles(app, file)
    await open()
    await expect(app.page.getByRole('alert')).toContainText('your work is intact')
    await withholdFiles(app, null)
    await app.button('Reload the window').click()
    await expect(app.page.getByRole('alert')).toHaveCount(0)
    await expect(app.field('Name')).toHaveValue('Inès Moreau')
    await open()
    await expect(opened).toBeVisible()
    await app.page.keyboard.press('Escape')
  }
  expectLogged(app, /ShortcutSheet|SettingsScreen|Failed to load resource/)
})

test('a page that crashes comes back and says so; the second time, on the roster', async ({ app }) => {
  await openEditedSheet(app)
  await app.saved()
  // Playwright lets go of a page that has crashed, so the main process does the reading.
  const crash = () =>
    app.inMain(async ({ BrowserWindow, dialog }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const told = new Promise((resolve) => {
        dialog.showMessageBox = async (_window, { message }) => (resolve(message), { response: 0 })
      })
      const loaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(null)))
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      await loaded
      return told
    })
  const shownText = () =>
    app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.textContent'),
    )

  expect(await crash()).toBe('The window stopped suddenly and has been reopened.')
  await expect.poll(shownText).toMatch(/Inès Moreau.*PDF sheet/)
  expect(await crash()).toBe('The window has stopped again.')
  await expect.poll(shownText).toMatch(/New character.*Inès Moreau/)
})
