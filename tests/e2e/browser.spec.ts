import { execSync, spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { chromium, expect, test } from '@playwright/test'
import { readPdf } from '@tests/support/pdf'

const ADDRESS = 'http://127.0.0.1:47117/'

test('without a display, npm start says why and serves the same app to a browser', async () => {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env
  const server = spawn('npm', ['start', '-s'], {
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
    const page = await context.newPage()
    await page.goto(ADDRESS)
    await expect(page.getByText('data separate from the desktop’s')).toBeVisible()
    await page.getByRole('button', { name: 'Ready-made party' }).click()
    await page.getByRole('link', { name: 'Inès Valcourt' }).click()

    const otherTab = await context.newPage()
    await otherTab.goto(page.url())
    await otherTab.getByRole('textbox', { name: 'Dexterity' }).fill('55')
    await expect(page.getByRole('button', { name: 'Armour class: 11', exact: true })).toBeVisible()

    await page.getByRole('button', { name: 'PDF sheet' }).click()
    const download = page.waitForEvent('download')
    await page.getByRole('button', { name: 'Save the PDF…' }).click()
    const { text } = await readPdf(new Uint8Array(readFileSync(await (await download).path())))
    expect(text).toContain('11 AC 5 TOUCH 6 UNAWARE')
  } finally {
    await browser.close()
    process.kill(-server.pid!)
  }
})
