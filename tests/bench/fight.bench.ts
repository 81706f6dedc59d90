import { App, test } from '../e2e/app'
import { databaseRows } from '../e2e/stored'
import { median, report } from './measure'

const STEPS = 24

/** Two groups of minions, against the four ready-made characters. */
async function measure(figures) {
  const app = new App()
  const page = await app.launch()
  await app.button('Ready-made party', false).click()
  await app.go('Fights')
  await app.button('New fight').click()
  for (const template of ['Unggoy minor', 'Sangheili minor']) {
    await app.panel('Enemies').getByRole('button', { name: 'Templates and stand-ins' }).click()
    await app.field(template).fill(String((figures - 4) / 2))
    await page.getByRole('dialog').locator('[type=submit]').click()
  }
  await app.button('Start the fight').click()
  await page
    .locator('.figure')
    .nth(figures - 1)
    .waitFor()

  const stored = async () => (await app.saved(), (await databaseRows(page)).map((row) => JSON.stringify(row)))
  const [bytes, times] = [[], []]
  let before = new Set(await stored())
  while (times.length < STEPS) {
    await page.waitForTimeout(600)
    times.push(await app.button('Next turn').evaluate(timeToSaved))
    const rows = await stored()
    bytes.push(rows.filter((row) => !before.has(row)).join('').length)
    before = new Set(rows)
  }
  await app.dispose()
  return { bytes: bytes.reduce((sum, size) => sum + size) / STEPS, time: median(times) }
}

/** From the click to "Saved", which covers the screen, the database and the mirror. */
function timeToSaved(button) {
  const status = document.querySelector('[data-testid=save-status]')
  return new Promise((resolve) => {
    const start = performance.now()
    const observer = new MutationObserver(() => {
      if (!status.classList.contains('saved')) return
      observer.disconnect()
      resolve(performance.now() - start)
    })
    observer.observe(status, { attributeFilter: ['class'] })
    button.click()
  })
}

test('Next turn among 140 figures and among 14', async () => {
  const [small, large] = [await measure(14), await measure(140)]
  report('bytes written, 140 figures / 14', large.bytes, small.bytes, 2, 'bytes')
  report('time to Saved, 140 figures / 14', large.time, small.time, 2)
})
