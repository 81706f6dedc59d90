import { statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { test } from '../e2e/app'
import { onPhone } from '../e2e/phone'
import { median, report, timed } from './measure'

const RUNS = 5

/** From opening the file to a first result on screen, in a browser that has not seen it. */
async function firstRoll(path, slowdown) {
  let time
  await onPhone({}, async ({ page }) => {
    const session = await page.context().newCDPSession(page)
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown })
    time = await timed(async () => {
      await page.goto(pathToFileURL(path).href)
      await page.getByRole('button', { name: /^Roll Strength/ }).tap()
      await page.getByRole('region', { name: 'Latest result' }).getByText('Strength').first().waitFor()
    })
  })
  return time
}

test('the ready-made party’s pocket sheet', async ({ app }) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').waitFor()
  const path = await app.saveAs('party.html')
  await app.menu('exportPocket')
  await app.page.getByText('party.html was saved.').waitFor()
  report('size / 1 MB', statSync(path).size / 1000, 1000, 1, 'kB')

  const [slowed, full] = [[], []]
  while (full.length < RUNS) {
    slowed.push(await firstRoll(path, 4))
    full.push(await firstRoll(path, 1))
  }
  report('first roll, processor slowed four times / at full speed', median(slowed), median(full), 4)
})
