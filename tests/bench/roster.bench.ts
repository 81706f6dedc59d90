import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { test } from '@playwright/test'
import { App } from '../e2e/app'
import { databaseFolder } from '../e2e/damage'
import { populate } from './crowd'
import { blankApp, hurriedApp, launchTimes } from './launch'
import { FRAME_MS, keystrokeCosts, median, memoryOf, percentile, report, sized, typing } from './measure'

const PATIENCE = { timeout: 600_000 }

let small: App
let large: App
let count: number
let crowd: string

test.beforeAll(async () => {
  ;[small, large] = [new App(), new App()]
  count = sized(10_000, 1000)
  crowd = `${count.toLocaleString('en')} characters`
  await populate(small, 100)
  await populate(large, count)
})
test.afterAll(() => Promise.all([small.dispose(), large.dispose()]))

test('launch', { tag: '@quick' }, async () => {
  const blank = blankApp(small.folder)
  const [blankTime, smallTime, largeTime, sheetTime] = await launchTimes(
    [
      [blank, join(blank, 'profile'), 'blank'],
      ['.', small.profile],
      ['.', large.profile],
      [hurriedApp(small.folder), small.profile, 'sheet'],
    ],
    sized(15, 3),
  )
  report(`launch with ${crowd} / blank window`, largeTime, blankTime, 1.5)
  report(`launch with ${crowd} / with 100`, largeTime, smallTime, 1.2)
  report('launch to a usable sheet / blank window', sheetTime, blankTime, 2.2)
})

test('memory', async () => {
  const sizes = []
  for (const app of [large, small]) {
    await app.launch()
    await delay(8000)
    sizes.push(await memoryOf(app))
    await app.close()
  }
  report(`memory with ${crowd} / with 100`, sizes[0], sizes[1], 1.5, 'MB')
})

test('keystrokes', { tag: '@quick' }, async () => {
  async function measure(what, field, values) {
    const typed = Array.from({ length: sized(200, 30) }, (_, index) => values[index % values.length])
    const costs = await keystrokeCosts(field, typed)
    report(`${what}, median / one frame`, median(costs), FRAME_MS, 1)
    // Of a few samples, it would only be the worst.
    if (costs.length >= 100)
      report(`${what}, 99th percentile / one frame`, percentile(costs, 99), FRAME_MS, 1)
  }
  const words = typing('marine', 'sangheili', 'okafor', 'plasma act 3')
  const page = await large.launch()
  for (const view of ['Cards', 'Table']) {
    await large.button(view).click()
    await measure(`search keystroke, ${view.toLowerCase()}`, page.getByRole('searchbox'), words)
  }
  await large.button('Find anything', false).click()
  await measure('palette keystroke', page.getByRole('dialog').getByRole('combobox'), words)
  await page.keyboard.press('Escape')
  await page.getByRole('searchbox').fill('')
  await large.button('Cards').click()
  await page.getByRole('main').getByRole('link').first().click()
  const scores = Array.from({ length: 60 }, (_, index) => String(20 + ((index * 7) % 60)))
  await measure('edit of a characteristic', large.field('Dexterity'), scores)
  await large.close()
})

test('recovery', async () => {
  const [launch] = await launchTimes([['.', large.profile]], 5)
  rmSync(databaseFolder(large), { recursive: true })
  const page = await large.launch()
  await large.button('Restore').click(PATIENCE)
  const clicked = performance.now()
  await large.button('Restore').waitFor({ state: 'detached', ...PATIENCE })
  const restored = performance.now()
  await page.locator('[elementtiming=roster]').first().waitFor(PATIENCE)
  report(`roster usable after recovering ${crowd} / a normal launch`, performance.now() - restored, launch, 5)
  await page.getByRole('main').getByText(crowd, { exact: true }).waitFor(PATIENCE)
  const seconds = (from, to) => `${((to - from) / 1000).toFixed(1)} s`
  console.log(
    `       the records are restored in ${seconds(clicked, restored)}, and all are listed ${seconds(restored, performance.now())} later`,
  )
})
