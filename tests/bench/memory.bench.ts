import { setTimeout as delay } from 'node:timers/promises'
import { test } from '../e2e/app'
import { scriptBytes } from '../e2e/scripts'
import { memoryOf, report } from './measure'

const SCREENS = [
  'Party',
  'NPCs',
  'Fights',
  'ECHO decks',
  'Campaign',
  'Library',
  'Rules',
  'Settings',
  'Roster',
  'Inès Valcourt',
]
const EDITS_A_TOUR = 50
const TOURS = { first: 2, all: 20 }

/** Each edit is its own commit and undo step. Then ten changes of screen, which end back on the sheet. */
async function tour(app, number) {
  for (let edit = 0; edit < EDITS_A_TOUR; edit++) {
    await app.field('Dexterity').fill(String(20 + (((number * EDITS_A_TOUR + edit) * 7) % 60)))
    await app.page.keyboard.press('Enter')
  }
  for (const name of SCREENS) {
    const before = app.page.url()
    await app.link(name).first().click()
    await app.page.waitForURL((url) => url.href !== before)
    await app.page.getByRole('heading', { level: 1 }).waitFor({ state: 'attached' })
  }
}

/** What is still held once garbage has been collected. */
async function held(app) {
  await app.saved()
  const session = await app.page.context().newCDPSession(app.page)
  await session.send('HeapProfiler.collectGarbage')
  await delay(3000)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  return { heap: usedSize / 2 ** 20, processes: await memoryOf(app) }
}

test('the code loaded at start', { tag: '@quick' }, async ({ app }) => {
  const weigh = async (when) =>
    report(`JavaScript at ${when} / 500 kB`, (await scriptBytes(app.page)) / 1000, 500, 1, 'kB')
  await app.launch()
  await weigh('the first start')
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.page
    .getByRole('button', { name: /Initiative/ })
    .first()
    .click()
  await app.saved()
  await app.restart()
  await app.page.locator('svg.drawn-emblem').first().waitFor()
  await weigh('a start with a roster and rolls in the log')
})

test('a long sitting', async ({ app }) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  for (let number = 0; number < TOURS.first; number++) await tour(app, number)
  const early = await held(app)
  for (let number = TOURS.first; number < TOURS.all; number++) await tour(app, number)
  const late = await held(app)
  report(
    'memory after 1,000 edits and 200 screens / after 100 and 20',
    late.processes,
    early.processes,
    1.2,
    'MB',
  )
  report('the page’s heap, likewise', late.heap, early.heap, 1.2, 'MB')
})
