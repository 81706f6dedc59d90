import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from '@playwright/test'
import { App } from '../e2e/app'
import { countIn } from '../e2e/stored'
import { joined, ROSTER_ROWS } from '../support/roster-rows'
import { median, report, timed } from './measure'
import { releasedBuild } from './released'

const ROUNDS = 3
const PATIENCE = { timeout: 300_000 }
const THIRD = 0.33
const SUBMIT = /^Import [\d,]+ characters$/
const PRINT_PEAK = `data:text/javascript,process.on('exit',()=>console.log(String(process.resourceUsage().maxRSS)))`

/** Five kits, with scores and HP that change from row to row. With `ownKits`, no two rows have the same kit either. */
function writeTable(folder, count, ownKits = false) {
  const [headings, ...models] = ROSTER_ROWS
  const at = (heading) => headings.indexOf(heading)
  const shifts = fc.sample(fc.integer({ min: -5, max: 5 }), { seed: 117, numRuns: 1009 })
  const rows = Array.from({ length: count }, (_, index) => {
    const cells = [...models[index % models.length]]
    cells[0] += ` ${index}`
    cells[at('Escouade')] = `Section ${index % 50}`
    for (let column = at('A'); column <= at('PV'); column++)
      cells[column] = String(Number(cells[column]) + shifts[(index * 9 + column) % shifts.length])
    return ownKits
      ? cells.with(at('Dégâts'), String(1 + (index % 499))).with(at('Bonus d’arme'), String(index % 21))
      : cells
  })
  const path = join(folder, 'roster.csv')
  writeFileSync(path, joined([headings, ...rows]))
  return path
}

async function withTable(count, work, root = '.', ownKits = false) {
  const app = Object.assign(new App(), { root })
  try {
    await app.launch()
    await app.willOpen(writeTable(app.folder, count, ownKits))
    await app.button('Import a spreadsheet', false).click()
    await app.button('Choose a file…').waitFor()
    return await work(app, app.page.getByRole('button', { name: SUBMIT }))
  } finally {
    await app.dispose()
  }
}

/** Looks at every frame. A locator would look only twice a second, which is much of what is measured. */
const shown = ({ page }, selector, text = /(?:)/) =>
  page.waitForFunction(
    ([css, pattern]) => [...document.querySelectorAll(css)].some((it) => pattern.test(it.textContent.trim())),
    [selector, text],
    PATIENCE,
  )

/** From choosing the file, through the preview, to "Saved"; then until each character has a row of its own. */
const importTime = (count, root?) =>
  withTable(
    count,
    async (app, submit) => {
      const time = await timed(async () => {
        await app.button('Choose a file…').click()
        await shown(app, 'button:enabled', SUBMIT)
        await submit.click()
        await shown(app, 'input[type=search]')
        await shown(app, '[data-testid=save-status].saved')
      })
      const isUnbundled = async () => root || (await countIn(app.page, 'bundles')) === 0
      const after = await timed(() =>
        expect.poll(isUnbundled, { ...PATIENCE, intervals: [200] }).toBeTruthy(),
      )
      return { time, after }
    },
    root,
  )

const of = (runs, figure) => median(runs.map((it) => it[figure]))

/** The whole process's time, and its peak memory in megabytes. */
async function converted(count, root = '.', ownKits = false) {
  const folder = mkdtempSync(join(tmpdir(), 'matricule-'))
  const files = [writeTable(folder, count, ownKits), '-o', join(folder, 'roster.matricule')]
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
  report('convert of 10,000 rows / by 0.1.0', of(now, 'time'), of(before, 'time'), THIRD)
  report('convert of 30,000 rows / of 10,000', of(large, 'time'), of(now, 'time'), 3.3)
  report('its peak memory / the limit', of(large, 'memory'), 600, 1, 'MB')
})

test('converting a table where no two kits are alike', async () => {
  const [before, now] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    before.push(await converted(10_000, releasedBuild(), true))
    now.push(await converted(10_000, '.', true))
  }
  report('convert of 10,000 different kits / by 0.1.0', of(now, 'time'), of(before, 'time'), 1)
  report('peak memory for 30,000 / the limit', (await converted(30_000, '.', true)).memory, 600, 1, 'MB')
})

test('importing 10,000 rows', async () => {
  const released = releasedBuild()
  const [small, large, before] = [[], [], []]
  for (let round = 0; round < ROUNDS; round++) {
    small.push(await importTime(1000))
    large.push(await importTime(10_000))
    before.push(await importTime(10_000, released))
  }
  report('import of 10,000 rows / of 1,000', of(large, 'time'), of(small, 'time'), 12)
  report('import of 10,000 rows / by 0.1.0', of(large, 'time'), of(before, 'time'), THIRD)
  console.log(`Each then has a row of its own after ${of(large, 'after').toFixed(0)} ms`)
})

test('mirroring an import of 30,000 rows', () =>
  withTable(30_000, async (app, submit) => {
    await app.button('Choose a file…').click()
    await submit.waitFor(PATIENCE)
    // The roster lists what the database has stored; "Saved" also waits for the mirror.
    const stored = await timed(async () => {
      await submit.click(PATIENCE)
      await shown(app, 'input[type=search]')
    })
    const mirrored = await timed(() => shown(app, '[data-testid=save-status].saved'))
    report('30,000 rows to the mirror / to the database', mirrored, stored, 1)
  }))

test('cancelling an import of 30,000 rows', () =>
  withTable(
    30_000,
    async (app, submit) => {
      await app.button('Choose a file…').click()
      await submit.click(PATIENCE)
      await app.page.getByRole('progressbar').waitFor()
      await app.button('Cancel').click()
      await expect(app.page.getByRole('dialog')).toBeHidden()
      await app.go('Roster')
      await expect(app.button('Ready-made party', false)).toBeVisible()
    },
    '.',
    true,
  ))
