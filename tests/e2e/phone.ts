import { execSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium, expect } from '@playwright/test'

/** Chromium at a small phone's size, with no network. Any request but the file itself, or any error, fails the test. */
export async function onPhone(options, play) {
  const browser = await chromium.launch({ executablePath: execSync('command -v chromium').toString().trim() })
  try {
    const page = await browser.newPage({
      ...{ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, offline: true },
      ...{ locale: 'en-GB', reducedMotion: 'reduce', ...options },
    })
    page.setDefaultTimeout(15_000)
    const faults = []
    page.on('pageerror', ({ message }) => faults.push(message))
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    page.on('request', (request) => /^(data|blob|file):/.test(request.url()) || faults.push(request.url()))
    async function open(path) {
      await page.goto(pathToFileURL(path).href)
      await expect.poll(async () => faults[0] ?? page.getByRole('navigation').count()).toBe(1)
    }
    async function picture(name) {
      if (!process.env.PICTURES) return
      await page.setViewportSize({ width: 360, height: 1500 })
      await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) })
      await page.setViewportSize({ width: 360, height: 740 })
    }
    await play({ page, open, picture })
    expect(faults).toEqual([])
  } finally {
    await browser.close()
  }
}
