import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { ELECTRON, ROOT_FLAGS } from '../e2e/app'

/** An Electron app that shows one line of text, in a window of Matricule's size. */
export function blankApp(folder) {
  const root = join(folder, 'blank')
  mkdirSync(root, { recursive: true })
  writeFileSync(join(root, 'index.html'), '<p elementtiming="first">Blank</p>')
  writeFileSync(join(root, 'package.json'), '{ "name": "blank", "main": "main.js" }')
  writeFileSync(
    join(root, 'main.js'),
    `const { app, BrowserWindow } = require('electron')
     app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 860 }).loadFile('index.html'))`,
  )
  return root
}

/**
 * From the spawn to the paint of the first element marked `elementtiming`, by Chromium's own clock.
 * Playwright holds an app back until it has attached, so it only comes in afterwards, to read the figure.
 */
export async function launchTime(root, profile) {
  const start = Date.now()
  const flags = [`--user-data-dir=${profile}`, '--remote-debugging-port=0', ...ROOT_FLAGS]
  const child = spawn(ELECTRON, [root, ...flags], { detached: true, stdio: ['ignore', 'ignore', 'pipe'] })
  try {
    const endpoint = await new Promise<string>((resolve) =>
      child.stderr.on('data', (text) => /ws:\S+/.test(text) && resolve(/ws:\S+/.exec(text)[0])),
    )
    await delay(3000)
    const browser = await chromium.connectOverCDP(endpoint)
    const paintedAt = await browser
      .contexts()[0]
      .pages()[0]
      .evaluate(
        () =>
          new Promise<number>((resolve) =>
            new PerformanceObserver((list) =>
              resolve(performance.timeOrigin + list.getEntries()[0].startTime),
            ).observe({ type: 'element', buffered: true }),
          ),
      )
    await browser.close()
    return paintedAt - start
  } finally {
    process.kill(child.pid, 'SIGTERM')
    await once(child, 'exit')
  }
}
