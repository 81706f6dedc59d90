import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { App } from '../e2e/app'
import { joined, ROSTER_ROWS } from '../support/roster-rows'
import { median, report, timed } from './measure'

const ROUNDS = 3
const PATIENCE = { timeout: 300_000 }

async function withTable(count, work) {
  const app = new App()
  try {
    const [headings, ...models] = ROSTER_ROWS
    const squad = headings.indexOf('Escouade')
    const rows = Array.from({ length: count }, (_, index) => {
      const model = models[index % models.length]
      return model.with(0, `${model[0]} ${index}`).with(squad, `Section ${index % 50}`)
    })
    const path = join(app.folder, 'roster.csv')
    writeFileSync(path, joined([headings, ...rows]))
    await app.launch()
    await app.willOpen(path)
    await app.button('Import a spreadsheet', false).click()
    await app.button('Choose a file…').waitFor()
    return await work(app, app.page.getByRole('button', { name: /^Import [\d,]+ characters$/ }))
  } finally {
    await app.dispose()
  }
}

/** From choosing the file, through the preview, to "Saved". */
const importTime = (count) =>
  withTable(count, (app, submit) =>
    timed(async () => {
      await app.button('Choose a file…').click()
      await submit.click(PATIENCE)
      await app.page.getByRole('searchbox').waitFor(PATIENCE)
      await app.page.locator('[data-testid=save-status].saved').waitFor(PATIENCE)
    }),
  )

test('importing 10,000 rows', async () => {
  const [small, large] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    small.push(await importTime(1000))
    large.push(await importTime(10_000))
  }
  report('import of 10,000 rows / of 1,000', median(large), median(small), 12)
})

test('mirroring an import of 30,000 rows', () =>
  withTable(30_000, async (app, submit) => {
    await app.button('Choose a file…').click()
    await submit.waitFor(PATIENCE)
    // The roster lists what the database has stored; "Saved" also waits for the mirror.
    const stored = await timed(async () => {
      await submit.click(PATIENCE)
      await app.page.getByText('30,000 characters', { exact: true }).waitFor(PATIENCE)
    })
    const mirrored = await timed(() => app.page.locator('[data-testid=save-status].saved').waitFor(PATIENCE))
    report('30,000 rows to the mirror / to the database', mirrored, stored, 1)
  }))

test('cancelling an import of 10,000 rows', () =>
  withTable(10_000, async (app, submit) => {
    await app.button('Choose a file…').click()
    await submit.click(PATIENCE)
    await app.page.getByRole('progressbar').waitFor()
    await app.button('Cancel').click()
    await expect(app.page.getByRole('dialog')).toBeHidden()
    await app.go('Roster')
    await expect(app.button('Ready-made party', false)).toBeVisible()
  }))
