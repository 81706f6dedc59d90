import { setTimeout as delay } from 'node:timers/promises'
import { test } from '@playwright/test'
import { App } from '../e2e/app'
import { populate } from './crowd'
import { atRest, median, processorTime, report } from './measure'

const ROUNDS = 7
const EDITS_A_ROUND = 10
/** Long enough for each edit to reach the mirror by itself. */
const PAUSE_MS = 400

async function editCost(app) {
  const before = await processorTime(app)
  for (let edit = 0; edit < EDITS_A_ROUND; edit++) {
    await app.field('Dexterity').fill(String(20 + edit))
    await delay(PAUSE_MS)
  }
  await app.saved()
  return ((await processorTime(app)) - before) / EDITS_A_ROUND
}

test('the processor time of an edit', async () => {
  const apps = [new App(), new App()]
  try {
    await populate(apps[0], 3000)
    await populate(apps[1], 300)
    for (const app of apps) {
      await app.launch()
      await app.page.getByRole('main').getByRole('link').first().click()
      await app.field('Dexterity').waitFor()
      await atRest(app)
    }
    const costs = [[], []]
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, app] of apps.entries()) costs[index].push(await editCost(app))
    report(
      'processor time of a sheet edit, roster of 3,000 / of 300',
      median(costs[0]),
      median(costs[1]),
      1.1,
    )
  } finally {
    await Promise.all(apps.map((app) => app.dispose()))
  }
})
