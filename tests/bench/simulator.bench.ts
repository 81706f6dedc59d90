import { execFileSync } from 'node:child_process'
import { test } from '@playwright/test'
import { median, report } from './measure'

const ROUNDS = 3

/** In a process of its own, so that nothing is warm and the memory is the simulation's. */
const play = (runs) =>
  JSON.parse(
    execFileSync(
      process.execPath,
      ['--expose-gc', '--import', 'tsx', 'tests/bench/simulate.ts', String(runs)],
      {
        encoding: 'utf8',
      },
    ),
  )

test('simulating 4 against 8', () => {
  const small = Array.from({ length: ROUNDS }, () => play(10_000))
  const large = play(100_000)
  const of = (field) => median(small.map((it) => it[field]))
  report('10,000 fights / drawing their dice', of('time'), of('diceTime'), 30)
  report('100,000 fights / 10,000', large.time, of('time'), 11)
  report('heap after 100,000 fights / after 10,000', large.heap, of('heap'), 1.5, 'MB')
})
