import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from '../e2e/app'
import { importSquad, mirrored, mirrorFolder, named, rowsIn } from '../e2e/stored'

const EDITS = 20
const IMPORTED = 1000

test('the delay from an edit to its mirror file', async ({ app }) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Noor Sarrazin').click()
  const party = await mirrored(app)
  const { id } = named(party, 'Noor Sarrazin')
  const file = join(mirrorFolder(app), 'character', `${id}.json`)

  async function measure(when, goesOn) {
    const delays: number[] = []
    while (delays.length < EDITS && (await goesOn())) {
      const name = `${when} ${delays.length}.`
      const start = performance.now()
      await app.field('Name').fill(name)
      while (!readFileSync(file, 'utf8').includes(name)) await delay(5)
      delays.push(Math.round(performance.now() - start))
    }
    delays.sort((a, b) => a - b)
    console.log(
      `${when}: ${delays.length} edits, median ${delays[delays.length >> 1]} ms, worst ${delays.at(-1)} ms`,
    )
  }

  await measure('At rest', () => delay(500, true))
  await importSquad(app, party, 'bulk', IMPORTED)
  await expect(app.page.getByText('bulk.matricule')).toBeVisible()
  await app.page.getByRole('searchbox').waitFor()
  await app.saved()
  await app.page.goto(`app://matricule/#/character/${id}`)
  await app.field('Name').waitFor()
  await measure('Behind an import', async () => (await rowsIn(app.page, 'outbox')).length > 40)
})
