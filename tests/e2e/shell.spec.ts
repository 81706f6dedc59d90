import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ELECTRON, expect, ROOT_FLAGS, test } from './app'

const menuTitles = (app) =>
  app.inMain(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label))

test('the language follows the system and switches live; it, the theme and the window are remembered', async ({
  app,
}) => {
  await app.launch({ language: 'fr_FR' })
  expect(await menuTitles(app)).toEqual(['Fichier', 'Édition', 'Affichage', 'Aide'])
  await app.go('Réglages')
  await app.page.getByRole('radio', { name: 'English' }).check()
  await app.page.getByRole('radio', { name: 'Dark' }).check()
  await expect.poll(() => menuTitles(app)).toEqual(['File', 'Edit', 'View', 'Help'])

  const bounds = { x: 40, y: 60, width: 1100, height: 720 }
  await app.inMain(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), bounds)
  await expect.poll(() => app.page.evaluate(() => outerWidth)).toBe(1100)
  await app.restart({ language: 'fr_FR', size: [] })
  await expect(app.link('Settings')).toBeVisible()
  await expect(app.page.locator('body')).toHaveCSS('background-color', 'rgb(11, 16, 23)')
  expect(await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())).toEqual(
    bounds,
  )
})

test('the menu uses the open game’s words', async ({ app }) => {
  const page = await app.launch()
  const label = () =>
    app.inMain(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('exportSquad')!.label)
  await page.getByRole('radio', { name: 'Cry Havoc' }).click()
  await expect.poll(label).toBe('Export a band…')
  await page.getByRole('radio', { name: 'Halo' }).click()
  await expect.poll(label).toBe('Export a squad…')
  await page.getByRole('radio', { name: 'Cry Havoc' }).click()
  await app.button('Raise a force', false).waitFor()
  await app.go('Settings')
  await page.getByRole('radio', { name: 'Français' }).check()
  await expect.poll(label).toBe('Exporter une bande…')
})

test('a name that is cut short shows whole under the pointer', async ({ app }) => {
  const page = await app.launch({ size: [1024, 700] })
  const name = 'Maximilienne-Apolline de la Tour d’Auvergne du Plessis'
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.field('Name').fill(name)
  await app.button('Roll Initiative', false).click()
  const heading = page.getByRole('log').getByText(name, { exact: true })
  await heading.hover()
  await expect(heading).toHaveAttribute('title', name)
  await app.link('Roster').hover()
  await expect(heading).not.toHaveAttribute('title')
  await expect(app.link('Roster')).not.toHaveAttribute('title')
})

test('the page has one origin, no Node, a strict policy and a bridge that checks its arguments', async ({
  app,
}) => {
  const page = await app.launch()
  const preferences = await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(await page.evaluate(() => [location.origin, typeof require, typeof process])).toEqual([
    'app://matricule',
    'undefined',
    'undefined',
  ])

  const inlineScriptRan = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    return 'ran' in window
  })
  expect(inlineScriptRan).toBe(false)
  expect(await page.evaluate(async () => (await fetch('/..%2f..%2fpackage.json')).status)).toBe(404)

  const reply = await page.evaluate(() =>
    window.matricule.ask.saveFile({ kind: 'pdf', title: 'x', bytes: new Uint8Array(), path: 'chosen.pdf' }),
  )
  expect(reply).toMatchObject({ ok: false, reason: { key: 'problem.unknownField' } })
  // The refusals above are logged, as they should be.
  app.errors = app.errors.filter((error) => !/Content Security Policy|404/.test(error))
})

test('a second launch hands over to the first, and an edit made just before closing is kept', async ({
  app,
}) => {
  await app.launch()
  const second = spawn(ELECTRON, ['.', `--user-data-dir=${app.profile}`, ...ROOT_FLAGS], { stdio: 'ignore' })
  expect((await once(second, 'exit'))[0]).toBe(0)

  await app.button('Blank character', false).click()
  await app.field('Name').fill('Last word')
  await app.restart()
  await expect(app.link('Last word')).toBeVisible()
})

test('Ctrl and = zooms in, without Shift', async ({ app }) => {
  await app.launch()
  await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({
      type: 'keyDown',
      keyCode: '=',
      modifiers: ['control'],
    }),
  )
  await expect.poll(() => app.page.evaluate(() => devicePixelRatio)).toBeGreaterThan(1)
})

test('a page that crashes comes back with its characters', async ({ app }) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await expect(app.link('Inès Valcourt')).toBeVisible()
  // Playwright lets go of a page that has crashed, so the main process does the reading.
  await app.inMain(async ({ BrowserWindow, dialog }) => {
    dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false })
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(null)))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await loaded
  })
  const shownText = () =>
    app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    )
  await expect.poll(shownText).toContain('Inès Valcourt')
})
