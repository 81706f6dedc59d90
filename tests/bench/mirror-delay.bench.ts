import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { test } from '../e2e/app'
import { mirrored, mirrorFolder, named } from '../e2e/stored'

const EDITS = 20

test('the delay from an edit to its mirror file', async ({ app }) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Noor Sarrazin').click()
  const party = await mirrored(app)
  const { id } = named(party, 'Noor Sarrazin')
  const file = join(mirrorFolder(app), 'character', `${id}.json`)

  const delays: number[] = []
  while (delays.length < EDITS) {
    await delay(500)
    const name = `Edit ${delays.length}.`
    const start = performance.now()
    await app.field('Name').fill(name)
    while (!readFileSync(file, 'utf8').includes(name)) await delay(5)
    delays.push(Math.round(performance.now() - start))
  }
  delays.sort((a, b) => a - b)
  console.log(`${EDITS} edits, median ${delays[EDITS / 2]} ms, worst ${delays.at(-1)} ms`)
})
