import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { seededDice } from '@/core/dice/step'
import { joined, ROSTER_ROWS } from '../support/roster-rows'
import { expect, test } from './app'
import { blobFiles, FILE_DAMAGES, garbage } from './damage'
import { countIn, mirrored, named } from './stored'

const COUNT = 1000

/** The window is never idle, so the characters stay in their bundles. */
async function imported(app) {
  const [headings, ...models] = ROSTER_ROWS
  const dice = seededDice(4)
  // Notes too varied to be packed small, so that each bundle has a file of its own.
  const rows = Array.from({ length: COUNT }, (_, at) =>
    models[at % models.length].with(0, `Soldier ${at}`).with(-1, garbage(300, dice).toString('hex')),
  )
  const path = join(app.folder, 'army.csv')
  writeFileSync(path, joined([headings, ...rows]))
  await app.launch()
  await app.page.evaluate(() => void (window.requestIdleCallback = () => 0))
  await app.willOpen(path)
  await app.menu('import')
  await app.button('Import 1,000 characters').dblclick()
  await app.page.getByText('1,000 characters', { exact: true }).waitFor()
  await app.saved()
  expect(await countIn(app.page, 'bundles')).toBeGreaterThan(0)
}

async function charactersAfterRestart(app) {
  await app.launch()
  await expect(app.page.getByText('1,000 characters', { exact: true })).toBeVisible()
  await expect.poll(() => countIn(app.page, 'bundles'), { timeout: 60_000 }).toBe(0)
  return (await mirrored(app)).filter(({ type, deleted }) => type === 'character' && !deleted)
}

test('a large import can be edited as soon as it is saved, and outlives a crash', async ({ app }) => {
  await imported(app)
  await app.page.reload()
  await app.page.evaluate(() => void (window.requestIdleCallback = () => 0))
  await app.page.getByRole('searchbox').fill('Soldier 995')
  await app.link('Soldier 995').click()
  await app.field('Strength').fill('77')
  await app.saved()
  await app.kill()
  const characters = await charactersAfterRestart(app)
  expect(characters).toHaveLength(COUNT)
  expect(named(characters, 'Soldier 995').data.sheet.build.scores.strength).toBe(77)
})

test('a large import is undone and redone whole', async ({ app }) => {
  await imported(app)
  await app.menu('undo')
  await expect(app.button('Ready-made party', false)).toBeVisible()
  await app.saved()
  await app.menu('redo')
  await app.page.getByText('1,000 characters', { exact: true }).waitFor()
  await app.saved()
  await app.close()
  expect(await charactersAfterRestart(app)).toHaveLength(COUNT)
})

test('bundles whose files in the database are damaged come back from the mirror', async ({ app }) => {
  await imported(app)
  await app.kill()
  const [dice, damages, files] = [seededDice(7), Object.values(FILE_DAMAGES), blobFiles(app)]
  expect(files.length).toBeGreaterThanOrEqual(damages.length)
  files.forEach((path, at) => damages[at % damages.length](path, dice))
  expect(await charactersAfterRestart(app)).toHaveLength(COUNT)
  await expect(app.page.getByText(/Damaged in the database, and taken from the mirror/).first()).toBeVisible()
  await app.picture('mended-import')
})
