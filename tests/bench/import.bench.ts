import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { App } from '../e2e/app'
import { joined, ROSTER_ROWS } from '../support/roster-rows'
import { median, report, timed } from './measure'
import { releasedBuild } from './released'

const ROUNDS = 3
const PATIENCE = { timeout: 300_000 }
const THIRD = 0.33
const PRINT_PEAK = `data:text/javascript,process.on('exit',()=>console.log(String(process.resourceUsage().maxRSS)))`

function writeTable(folder, count) {
  const [headings, ...models] = ROSTER_ROWS
  const squad = headings.indexOf('Escouade')
  const rows = Array.from({ length: count }, (_, index) => {
    const model = models[index % models.length]
    return model.with(0, `${model[0]} ${index}`).with(squad, `Section ${index % 50}`)
  })
  const path = join(folder, 'roster.csv')
  writeFileSync(path, joined([headings, ...rows]))
  return path
}

async function withTable(count, work, root = '.') {
  const app = Object.assign(new App(), { root })
  try {
    await app.launch()
    await app.willOpen(writeTable(app.folder, count))
    await app.button('Import a spreadsheet', false).click()
    await app.button('Choose a file…').waitFor()
    return await work(app, app.page.getByRole('button', { name: /^Import [\d,]+ characters$/ }))
  } finally {
    await app.dispose()
  }
}

/** From choosing the file, through the preview, to "Saved". */
const importTime = (count, root?) =>
  withTable(
    count,
    (app, submit) =>
      timed(async () => {
        await app.button('Choose a file…').click()
        await submit.click(PATIENCE)
        await app.page.getByRole('searchbox').waitFor(PATIENCE)
        await app.page.locator('[data-testid=save-status].saved').waitFor(PATIENCE)
      }),
    root,
  )

/** The whole process's time, and its peak memory in megabytes. */
async function converted(count, root = '.') {
  const folder = mkdtempSync(join(tmpdir(), 'matricule-'))
  const files = [writeTable(folder, count), '-o', join(folder, 'roster.matricule')]
  const args = ['--import', PRINT_PEAK, join(root, 'out/cli/main.js'), 'convert', ...files]
  let ran
  const time = await timed(() => (ran = spawnSync(process.execPath, args, { encoding: 'utf8' })))
  rmSync(folder, { recursive: true })
  expect(ran.status, ran.stderr).toBe(0)
  return { time, memory: Number(ran.stdout.trim().split('\n').at(-1)) / 1024 }
}

test('converting a table on the command line', async () => {
  const released = releasedBuild()
  const [before, now, large] = [[], [], []]
  for (let round = 0; round < ROUNDS; round++) {
    before.push(await converted(10_000, released))
    now.push(await converted(10_000))
    large.push(await converted(30_000))
  }
  const of = (runs, figure) => median(runs.map((it) => it[figure]))
  report('convert of 10,000 rows / by 0.1.0', of(now, 'time'), of(before, 'time'), THIRD)
  report('convert of 30,000 rows / of 10,000', of(large, 'time'), of(now, 'time'), 3.3)
  report('its peak memory / the limit', of(large, 'memory'), 600, 1, 'MB')
})

test('importing 10,000 rows', async () => {
  const released = releasedBuild()
  const [small, large, before] = [[], [], []]
  for (let round = 0; round < ROUNDS; round++) {
    small.push(await importTime(1000))
    large.push(await importTime(10_000))
    before.push(await importTime(10_000, released))
  }
  report('import of 10,000 rows / of 1,000', median(large), median(small), 12)
  report('import of 10,000 rows / by 0.1.0', median(large), median(before), THIRD)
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

test('cancelling an import of 30,000 rows', () =>
  withTable(30_000, async (app, submit) => {
    await app.button('Choose a file…').click()
    await submit.click(PATIENCE)
    await app.page.getByRole('progressbar').waitFor()
    await app.button('Cancel').click()
    await expect(app.page.getByRole('dialog')).toBeHidden()
    await app.go('Roster')
    await expect(app.button('Ready-made party', false)).toBeVisible()
  }))
