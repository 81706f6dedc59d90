import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'
import { test } from '@playwright/test'
import { App } from '../e2e/app'
import { FRAME_MS, median, percentile, report, timed } from './measure'

const ROUNDS = 3

/** In a process of its own, so that nothing is warm and the memory is the simulation's. */
const inProcess = (script, ...args) =>
  JSON.parse(
    execFileSync(
      process.execPath,
      ['--expose-gc', '--import', 'tsx', `tests/bench/${script}.ts`, ...args.map(String)],
      {
        encoding: 'utf8',
      },
    ),
  )
const play = (runs) => inProcess('simulate', runs)

test('simulating 4 against 8', () => {
  const small = Array.from({ length: ROUNDS }, () => play(10_000))
  const large = play(100_000)
  const of = (field) => median(small.map((it) => it[field]))
  report('10,000 fights / drawing their dice', of('time'), of('diceTime'), 30)
  report('100,000 fights / 10,000', large.time, of('time'), 11)
  report('heap after 100,000 fights / after 10,000', large.heap, of('heap'), 1.5, 'MB')
})

for (const name of ['ambush', 'cry-havoc', 'skirmish'])
  test(`ECHO and the simulator on the map of the ${name} sample`, () => {
    const times = inProcess('simulate-sample', 'activations', name)
    report(`${name}: an activation, 99th percentile / a frame`, percentile(times, 99), FRAME_MS, 6)
    report(`${name}: the slowest of ${times.length} / a frame`, Math.max(...times), FRAME_MS, 6)
    const [map, table] = ['map', 'table'].map((ground) =>
      inProcess('simulate-sample', 'fights', name, ground, 200),
    )
    report(`${name}: a fight on its map / on open ground`, map.each, table.each, 20)
    report(`${name}: heap after 200 fights on its map / after 20`, map.late, map.early, 1.5, 'MB')
    if (name !== 'ambush') return
    // That simulator remembers its answers, so a fight costs it less the more it has played.
    for (const runs of [200, 10_000]) {
      const none = inProcess('simulate-sample', 'fights', name, 'none', runs)
      report(
        `${name}: a fight on its map / one of ${runs} with no distances`,
        1000 * map.each,
        1000 * none.each,
        20,
        'µs',
      )
    }
  })

for (const name of ['ambush', 'cry-havoc', 'skirmish'])
  test(`200 fights of the ${name} sample in the window`, async () => {
    const file = resolve(`resources/examples/${name}.matricule`)
    const alone = await timed(() => execFileSync(process.execPath, ['out/cli/main.js', 'simulate', file]))
    const app = new App()
    try {
      const page = await app.launch({ args: [file] })
      await page.getByRole('tab', { name: 'Simulator' }).or(app.button('Simulate the fight')).click()
      const shared = await timed(() =>
        page.waitForFunction(
          () => document.querySelector('[data-testid=played]')?.textContent.startsWith('200 '),
          null,
          { timeout: 300_000 },
        ),
      )
      report(`${name}: 200 fights in the window / on the command line`, shared, alone, 1)
    } finally {
      await app.dispose()
    }
  })

for (const game of ['cry-havoc', 'skirmish'])
  test(`the ready-made bands of ${game}`, () => {
    const { share } = inProcess('simulate-sample', 'bands', game, 500)
    report(
      `${game}: the stronger band's wins / the fights decided`,
      100 * Math.max(share, 1 - share),
      100,
      0.6,
      '%',
    )
  })
