import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { App } from '../e2e/app'
import { importAndClose } from './crowd'
import { launchTimes } from './launch'
import { FRAME_MS, keystrokeCosts, median, report, timed, typing } from './measure'

const LAUNCHES = 7

async function populate(app, characters, pages) {
  const path = join(app.folder, 'notes.matricule')
  execFileSync('npx', ['tsx', 'tests/bench/write-notes.ts', path, String(characters), String(pages)])
  await app.launch()
  await importAndClose(app, path, characters)
}

/** Runs in the page. The main thread's work for each answer of the worker, from its arrival to the end of the paint. */
function timeAnswers() {
  const costs = (window.answerCosts = [])
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage')
  Object.defineProperty(Worker.prototype, 'onmessage', {
    set(listener) {
      set.call(this, async (event) => {
        await new Promise(requestAnimationFrame)
        const start = performance.now()
        listener(event)
        const { port1, port2 } = new MessageChannel()
        await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)))
        costs.push(performance.now() - start)
      })
    },
  })
}

test('full text in 10,000 characters and 2,000 pages', async () => {
  const [small, large] = [new App(), new App()]
  try {
    await populate(small, 100, 0)
    await populate(large, 10_000, 2000)

    const [smallTime, largeTime] = await launchTimes(
      [small, large].map(({ profile }) => ['.', profile]),
      LAUNCHES,
    )
    report('launch with 10,000 characters and 2,000 pages / with 100 and none', largeTime, smallTime, 1.2)

    const page = await large.launch()
    expect(page.workers()).toEqual([])
    const dialog = page.getByRole('dialog')
    const palette = dialog.getByRole('combobox')
    const words = typing('bebaba', 'kolimo rasa', 'lighthuose')
    const reading = await timed(async () => {
      await large.button('Find anything', false).click()
      const costs = await keystrokeCosts(palette, words)
      report('palette keystroke, while the texts are read / one frame', median(costs), FRAME_MS, 1)
      await expect(dialog.locator('mark').first()).toHaveText('lighthouse', { timeout: 300_000 })
      await expect(dialog.getByText('Reading your texts')).toHaveCount(0, { timeout: 300_000 })
    })
    console.log(`       the index is complete ${(reading / 1000).toFixed(1)} s after the palette first opens`)

    await page.evaluate(timeAnswers)
    report(
      'palette keystroke, full text / one frame',
      median(await keystrokeCosts(palette, words)),
      FRAME_MS,
      1,
    )
    report(
      'showing its answer / one frame',
      median(await page.evaluate(() => window.answerCosts)),
      FRAME_MS,
      1,
    )
  } finally {
    await Promise.all([small.dispose(), large.dispose()])
  }
})
