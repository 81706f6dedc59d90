import { execSync, spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { chromium, expect, test } from '@playwright/test'
import { unzipSync } from 'fflate'
import { readPdf } from '@tests/support/pdf'
import { typedInPdfJs } from '@tests/support/pdf-form'
import { drop } from './drop'
import { backupAt, databaseRows, named } from './stored'

const ADDRESS = 'http://127.0.0.1:47117/'

let server
// A hook runs after a timeout too, which would otherwise leave the port taken.
test.afterEach(() => {
  if (server.exitCode === null) process.kill(-server.pid)
})

test('without a display, npm start says why and serves the same app to a browser, with backups and safe tabs', async () => {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env
  server = spawn('npm', ['start', '-s'], {
    env: { ...env, BROWSER: 'none', LC_ALL: 'en_GB.UTF-8' },
    detached: true,
  })
  let printed = ''
  server.stdout.on('data', (text) => (printed += text))
  const browser = await chromium.launch({ executablePath: execSync('command -v chromium').toString().trim() })
  try {
    await expect.poll(() => printed, { timeout: 90_000 }).toContain(ADDRESS)
    expect(printed).toContain('No desktop window (there is no display)')

    const context = await browser.newContext({ locale: 'en-GB' })
    await context.addInitScript(() => {
      const { persist } = StorageManager.prototype
      StorageManager.prototype.persist = function () {
        window.askedToPersist = true
        return persist.call(this)
      }
    })
    const page = await context.newPage()
    await page.goto(ADDRESS)
    await expect(page.getByText('data separate from the desktop’s')).toBeVisible()
    await page.getByRole('button', { name: 'Ready-made party' }).click()
    await page.getByRole('link', { name: 'Inès Valcourt' }).click()
    // The address changes only once the sheet has loaded.
    await expect(page.getByRole('textbox', { name: 'Dexterity' })).toBeVisible()

    const otherTab = await context.newPage()
    await otherTab.goto(page.url())
    await otherTab.getByRole('textbox', { name: 'Dexterity' }).fill('55')
    await expect(page.getByRole('button', { name: 'Armour class: 11', exact: true })).toBeVisible()

    await page.getByRole('button', { name: 'PDF sheet' }).click()
    await expect(page.getByRole('img', { name: 'Page 1 of 2' })).toHaveAttribute('aria-busy', 'false')
    const download = page.waitForEvent('download')
    await page.getByRole('button', { name: 'Save the PDF…' }).click()
    const { text } = await readPdf(new Uint8Array(readFileSync(await (await download).path())))
    expect(text).toContain('11 AC 5 TOUCH 6 UNAWARE')

    // A tab that missed the news, as a frozen one does, must ask before it writes over the other's work.
    await otherTab.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined))
    const score = (tab, name) => tab.getByRole('textbox', { name, exact: true })
    const stored = async () =>
      named(await databaseRows(page), 'Inès Valcourt').data.sheet.build.scores.strength
    for (const [theirs, mine, choice, kept] of [
      [61, 62, 'The other window’s', 61],
      [63, 64, 'This window’s', 64],
    ] as const) {
      await score(otherTab, 'Strength').fill(String(theirs))
      await expect.poll(stored).toBe(theirs)
      await score(page, 'Strength').fill(String(mine))
      await expect(page.getByRole('alert')).toContainText('Another window changed the same thing')
      expect(await stored()).toBe(theirs)
      await page.getByRole('button', { name: choice }).click()
      await expect.poll(stored).toBe(kept)
      for (const tab of [page, otherTab]) await expect(score(tab, 'Strength')).toHaveValue(String(kept))
    }

    await page.getByRole('link', { name: 'Vault' }).click()
    const backup = page.waitForEvent('download')
    await page.getByRole('button', { name: 'Download a backup' }).click()
    const path = await (await backup).path()
    expect(backupAt(path).records).toEqual(await databaseRows(page))

    // The browser's own mirror and backups stand behind its database.
    expect(await page.evaluate(() => window.askedToPersist)).toBe(true)
    await page.getByRole('button', { name: 'Back up now' }).click()
    await expect(page.getByText('Backup made.')).toBeVisible()
    await otherTab.close()
    const rows = await databaseRows(page)
    await page.goto(`${ADDRESS}players.html`)
    await page.evaluate(async (id) => {
      await new Promise((resolve) => (indexedDB.deleteDatabase('matricule').onsuccess = resolve))
      let folder = await navigator.storage.getDirectory()
      for (const name of ['data', 'mirror', 'character']) folder = await folder.getDirectoryHandle(name)
      await folder.removeEntry(`${id}.json`)
    }, named(rows, 'Kenji Haugen').id)
    await page.goto(ADDRESS)
    await expect(page.getByText(/^From the mirror: .*Inès Valcourt/)).toBeVisible()
    await expect(page.getByText(/^From the backup of .*: Kenji Haugen/)).toBeVisible()
    await page.getByRole('button', { name: 'Restore', exact: true }).click()
    await expect(page.getByRole('link', { name: 'Kenji Haugen' })).toBeVisible()
    expect(await databaseRows(page)).toEqual(rows)

    const elsewhere = await (await browser.newContext({ locale: 'en-GB' })).newPage()
    await elsewhere.goto(`${ADDRESS}#/safety`)
    const chooser = elsewhere.waitForEvent('filechooser')
    await elsewhere.getByRole('button', { name: 'Open a backup…' }).click()
    await (await chooser).setFiles(path)
    await elsewhere.getByRole('button', { name: 'Restore everything' }).click()
    await elsewhere.getByRole('link', { name: 'Inès Valcourt' }).click()
    await expect(score(elsewhere, 'Strength')).toHaveValue('64')

    const exported = elsewhere.waitForEvent('download')
    await elsewhere.keyboard.press('Control+e')
    const file = readFileSync(await (await exported).path(), 'utf8')
    await drop(elsewhere, { 'ines.matricule': file.replace('"strength": 64', '"strength": 65') })
    await elsewhere.getByRole('button', { name: 'Apply' }).click()
    await expect(score(elsewhere, 'Strength')).toHaveValue('65')

    await elsewhere.getByRole('link', { name: 'Roster' }).click()
    await elsewhere.getByRole('checkbox', { name: 'Select all' }).check()
    await elsewhere.keyboard.press('Control+p')
    await elsewhere.getByRole('checkbox', { name: 'Fillable in a PDF reader' }).check()
    const batch = elsewhere.waitForEvent('download')
    await elsewhere.getByRole('button', { name: 'Save 4 files…' }).click()
    const sheets = unzipSync(readFileSync(await (await batch).path()))
    expect(Object.keys(sheets)).toHaveLength(4)
    await drop(elsewhere, {
      'back.pdf': await typedInPdfJs(sheets['Inès Valcourt.pdf'], { hitPoints: '33' }),
    })
    await elsewhere.getByRole('button', { name: 'Apply' }).click()
    await expect(score(elsewhere, 'Hit points left')).toHaveValue('33')
  } finally {
    await browser.close()
  }
})
