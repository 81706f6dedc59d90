import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { test } from '@playwright/test'
import { App } from '../e2e/app'
import { populate } from './crowd'
import { blankApp, launchTime } from './launch'
import { FRAME_MS, keystrokeCosts, median, memoryOf, report, typing } from './measure'

const LAUNCHES = 15

async function settledMemory(app) {
  await app.launch()
  await delay(8000)
  return memoryOf(app)
}

test('a roster of 10,000', async () => {
  const [small, large] = [new App(), new App()]
  try {
    await populate(small, 100)
    await populate(large, 10_000)

    const blank = blankApp(small.folder)
    const contenders = [
      [blank, join(blank, 'profile')],
      ['.', small.profile],
      ['.', large.profile],
    ]
    const times = [[], [], []]
    // In turns, each going first as often, so that the machine's drift falls on all three alike.
    for (let round = 0; round < LAUNCHES; round++)
      for (let turn = 0; turn < contenders.length; turn++) {
        const index = (round + turn) % contenders.length
        times[index].push(await launchTime(...contenders[index]))
      }
    const [blankTime, smallTime, largeTime] = times.map(median)
    report('launch with 10,000 characters / blank window', largeTime, blankTime, 2)
    report('launch with 10,000 characters / with 100', largeTime, smallTime, 1.2)

    const smallMemory = await settledMemory(small)
    await small.close()
    report('memory with 10,000 characters / with 100', await settledMemory(large), smallMemory, 1.5, 'MB')

    const search = large.page.getByRole('searchbox')
    for (const view of ['Cards', 'Table']) {
      await large.button(view).click()
      const costs = await keystrokeCosts(search, typing('marine', 'sangheili', 'okafor', 'plasma act 3'))
      report(`search keystroke, ${view.toLowerCase()} / one frame`, median(costs), FRAME_MS, 1)
    }
    await large.button('Find anything', false).click()
    const palette = large.page.getByRole('dialog').getByRole('combobox')
    const finding = await keystrokeCosts(palette, typing('marine', 'sangheili', 'okafor', 'plasma'))
    report('palette keystroke / one frame', median(finding), FRAME_MS, 1)
    await large.page.keyboard.press('Escape')
    await large.page.getByRole('table').getByRole('link').first().click()
    const scores = Array.from({ length: 30 }, (_, index) => String(20 + ((index * 7) % 60)))
    report(
      'edit of a characteristic / one frame',
      median(await keystrokeCosts(large.field('Dexterity'), scores)),
      FRAME_MS,
      1,
    )
  } finally {
    await Promise.all([small.dispose(), large.dispose()])
  }
})
