import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { App, test } from '../e2e/app'
import { databaseRows } from '../e2e/stored'
import { FRAME_MS, report } from './measure'

const MOVES = 400

/** The main thread's work for each move of a drag that spirals out to 25 m, from the event to the end of the paint. */
async function dragCosts(grip, moves) {
  const { x, y, width, height } = grip.getBoundingClientRect()
  const scale = parseFloat(getComputedStyle(grip).getPropertyValue('--scale'))
  const ground = grip.closest('.map-view').querySelector('.ground')
  const pointer = (type, metres = 0, angle = 0) =>
    new PointerEvent(type, {
      bubbles: true,
      clientX: x + width / 2 + Math.cos(angle) * metres * scale,
      clientY: y + height / 2 + Math.sin(angle) * metres * scale,
    })
  const costs = []
  grip.dispatchEvent(pointer('pointerdown'))
  for (let move = 0; move < moves; move++) {
    // From inside a frame, so that the wait for the next one is not counted as work.
    await new Promise(requestAnimationFrame)
    const start = performance.now()
    ground.dispatchEvent(pointer('pointermove', 2 + (23 * move) / moves, move / 15))
    const { port1, port2 } = new MessageChannel()
    await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)))
    costs.push(performance.now() - start)
  }
  const readout = document.querySelector('[data-testid=map-readout]').textContent
  if (!/shoot back/.test(readout)) throw new Error(`The drag showed no odds: ${readout}`)
  window.dispatchEvent(pointer('pointercancel'))
  return costs
}

test('dragging among 100 figures and 2,000 walls, on a picture of 6,000 pixels', async () => {
  const app = new App()
  const file = join(app.folder, 'battle.matricule')
  execFileSync('npx', ['tsx', 'tests/bench/write-battle.ts', file])
  const page = await app.launch({ args: [file] })
  await page.getByText('battle.matricule').waitFor()
  await app.go('Fights')
  await page.locator('a[href*="/fight/"]').first().click()
  await app.button('Start the fight').click()
  await page.locator('.map-view img').waitFor()
  await app.saved()
  await page.waitForTimeout(2000)
  await app.picture('battle')

  const grip = page.locator('.token.actor .grip')
  const costs = (await grip.evaluate(dragCosts, MOVES)).sort((a, b) => a - b)
  report('a move of a drag, 95th percentile / a frame', costs[Math.floor(MOVES * 0.95)], FRAME_MS, 1)

  const stored = async () => (await app.saved(), (await databaseRows(page)).map((row) => JSON.stringify(row)))
  const before = new Set(await stored())
  await grip.focus()
  for (const key of ['Shift+M', 'ArrowUp', 'Enter']) await page.keyboard.press(key)
  await page.waitForTimeout(600)
  const written = (await stored()).filter((row) => !before.has(row)).join('').length
  const map = [...before].find((row) => row.includes('"type":"map"')).length
  report('bytes written by a move / the map', written, map, 0.1, 'bytes')
  await app.dispose()
})
