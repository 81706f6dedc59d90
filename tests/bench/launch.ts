import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve as absolute } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { ELECTRON, ROOT_FLAGS } from '../e2e/app'
import { median } from './measure'

/** An Electron app that shows one line of text, in a window of Matricule's size. */
export function blankApp(folder) {
  const root = join(folder, 'blank')
  mkdirSync(root, { recursive: true })
  writeFileSync(join(root, 'index.html'), '<p elementtiming="blank">Blank</p>')
  writeFileSync(join(root, 'package.json'), '{ "name": "blank", "main": "main.js" }')
  writeFileSync(
    join(root, 'main.js'),
    `const { app, BrowserWindow } = require('electron')
     app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 860 }).loadFile('index.html'))`,
  )
  return root
}

/** Runs in the page. Opens the first character as soon as the roster is painted, and marks its sheet. */
function openFirstSheet() {
  new PerformanceObserver((list, roster) => {
    roster.disconnect()
    list.getEntries()[0].element.click()
  }).observe({ type: 'element', buffered: true })
  new MutationObserver((_changes, sheet) => {
    if (!document.querySelector('input[aria-label=Dexterity]')) return
    sheet.disconnect()
    for (const text of document.querySelectorAll('main button, main span'))
      text.setAttribute('elementtiming', 'sheet')
  }).observe(document.body, { childList: true, subtree: true })
}

/** The app, with a user who loses no time in opening a sheet. */
export function hurriedApp(folder) {
  const root = join(folder, 'hurried')
  mkdirSync(root, { recursive: true })
  for (const name of ['out', 'resources']) symlinkSync(absolute(name), join(root, name), 'junction')
  writeFileSync(join(root, 'package.json'), '{ "name": "matricule", "main": "main.js" }')
  writeFileSync(
    join(root, 'main.js'),
    `require('electron').app.on('web-contents-created', (_, page) =>
       page.once('dom-ready', () => page.mainFrame.executeJavaScript(${JSON.stringify(`(${openFirstSheet})()`)})))
     require('./out/main/main.cjs')`,
  )
  return root
}

/** The median launch of each. They take turns, each going first as often, so that the machine's drift falls on all alike. */
export async function launchTimes(contenders, rounds) {
  const times = contenders.map(() => [])
  for (let round = 0; round < rounds; round++)
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length
      times[index].push(await launchTime(...contenders[index]))
    }
  return times.map(median)
}

/**
 * From the spawn to the paint of the first element whose `elementtiming` is `mark`, by Chromium's own clock.
 * Playwright holds an app back until it has attached, so it only comes in afterwards, to read the figure.
 */
async function launchTime(root, profile, mark = 'roster') {
  const start = Date.now()
  const flags = [`--user-data-dir=${profile}`, '--remote-debugging-port=0', ...ROOT_FLAGS]
  const child = spawn(ELECTRON, [root, ...flags], { detached: true, stdio: ['ignore', 'ignore', 'pipe'] })
  try {
    const endpoint = await new Promise<string>((resolve) =>
      child.stderr.on('data', (text) => /ws:\S+/.test(text) && resolve(/ws:\S+/.exec(text)[0])),
    )
    await delay(2000)
    const browser = await chromium.connectOverCDP(endpoint)
    const paintedAt = await browser
      .contexts()[0]
      .pages()[0]
      .evaluate(
        (wanted) =>
          new Promise<number>((resolve) =>
            new PerformanceObserver((list) => {
              const entry = list.getEntries().find(({ identifier }) => identifier === wanted)
              if (entry) resolve(performance.timeOrigin + entry.startTime)
            }).observe({ type: 'element', buffered: true }),
          ),
        mark,
      )
    await browser.close()
    return paintedAt - start
  } finally {
    process.kill(child.pid, 'SIGTERM')
    await once(child, 'exit')
  }
}
