import { execFileSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { PDFDocument } from 'pdf-lib'
import { App } from '../e2e/app'
import { readPdf } from '../support/pdf'
import { median, report } from './measure'

const ROUNDS = 3

/** Random, equipped characters, with no portrait: the HTML has none. */
function crowd(app, count) {
  const path = join(app.folder, `${count}.matricule`)
  execFileSync('npx', ['tsx', 'tests/bench/write-crowd.ts', path, String(count)], { input: '' })
  return readFileSync(path, 'utf8')
}

/** From the page's request to the file on disk, and if asked the window's longest wait for a frame. */
async function exported(app, file, watchFrames = false) {
  const path = await app.saveAs('sheets.pdf')
  const timing = await app.page.evaluate(
    async ([text, watching]) => {
      const bytes = new TextEncoder().encode(text)
      const request = { title: 'Sheets', to: 'file', bytes, options: { language: 'en', paper: 'a4' } }
      const start = performance.now()
      let [last, stall, reply] = [start, 0, undefined]
      const done = window.matricule.ask.deliverPdf({ ticket: 0, request }).then((answer) => {
        reply = answer
        return performance.now() - start
      })
      while (watching && !reply) {
        await new Promise(requestAnimationFrame)
        stall = Math.max(stall, performance.now() - last)
        last = performance.now()
      }
      return { time: await done, stall, ok: reply.ok }
    },
    [file, watchFrames],
  )
  expect(timing.ok).toBe(true)
  return { ...timing, path }
}

/** Each page's text as one ruled table, a row for each line. */
function asHtml({ pages }) {
  const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  const tables = pages.map(({ items }) => {
    const lines = new Map()
    for (const { text, baseline } of items) {
      const line = Math.round(baseline / 12)
      lines.set(line, `${lines.get(line) ?? ''}<td>${escaped(text)}</td>`)
    }
    return `<section><table>${[...lines.values()].map((cells) => `<tr>${cells}</tr>`).join('')}</table></section>`
  })
  const style = `@page { size: A4; margin: 11mm } body { margin: 0; font: 4pt sans-serif }
    section + section { break-before: page } table { width: 100%; border-collapse: collapse }
    td { padding: 0; border: 0.5pt solid grey }`
  return `<style>${style}</style>${tables.join('')}`
}

/** Only the call is timed: the page is loaded and laid out beforehand. */
async function printToPdf(app, html) {
  const { time, base64 } = await app.electron.evaluate(async ({ BrowserWindow }, markup) => {
    const window = new BrowserWindow({ show: false })
    await window.loadURL('data:text/html,<!doctype html><body>')
    await window.webContents.executeJavaScript(
      `document.body.innerHTML = ${JSON.stringify(markup)}; document.body.offsetHeight`,
    )
    const start = performance.now()
    const bytes = await window.webContents.printToPDF({ preferCSSPageSize: true })
    const elapsed = performance.now() - start
    window.destroy()
    return { time: elapsed, base64: bytes.toString('base64') }
  }, html)
  return { time, pages: (await PDFDocument.load(Buffer.from(base64, 'base64'))).getPageCount() }
}

test('printing 200 sheets', async () => {
  const app = new App()
  try {
    const [one, few, many] = [1, 20, 200].map((count) => crowd(app, count))
    await app.launch()
    // This also starts the worker, as the dialog's preview does before anything is saved.
    const { size } = statSync((await exported(app, one)).path)
    // Apart from the timed runs, since asking for every frame is work of its own.
    const { stall } = await exported(app, many, true)
    const [small, large] = [[], []]
    for (let round = 0; round < ROUNDS; round++) {
      small.push(await exported(app, few))
      large.push(await exported(app, many))
    }
    const pdf = await readPdf(readFileSync(large.at(-1).path))
    const reference = await printToPdf(app, asHtml(pdf))
    expect(reference.pages).toBe(pdf.pages.length)

    const time = (runs) => median(runs.map((it) => it.time))
    report(`200 sheets (${reference.pages} pages) / printToPDF`, time(large), reference.time, 0.07)
    report('200 sheets / 20 sheets', time(large), time(small), 11)
    report('one sheet / 150 kB', size / 1000, 150, 1, 'kB')
    report('longest frame while printing / 100 ms', stall, 100, 1)
  } finally {
    await app.dispose()
  }
})
