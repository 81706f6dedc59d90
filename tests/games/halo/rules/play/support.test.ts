import { expect, test } from 'vitest'
import { attempt } from '@/games/halo/rules/play/attempts'
import { CIRCUMSTANCES, circumstanceTerm, dropPodCheck, podFault } from '@/games/halo/rules/play/support'
import { catalogue, rolled } from '@tests/support/halo'
import { fighter, stakes } from '@tests/support/play'

const trooper = fighter({}, { tables: { 'dropPod.crash': 20, 'dropPod.scatter': 100 } })

test('two circumstances help and five hinder, by figures that are not the book’s (I.6.3)', () => {
  const terms = CIRCUMSTANCES.map((circumstance) => circumstanceTerm(trooper.rules, circumstance))
  expect(terms.map(({ amount }) => Math.sign(amount))).toEqual([1, 1, -1, -1, -1, -1, -1])
  expect(new Set(terms.map(({ source }) => source))).toEqual(new Set(['house']))
  expect(circumstanceTerm(trooper.rules, 'scarce', -9)).toMatchObject({ amount: -9, source: 'user' })
})

test('a drop needs training, and lands further off for each point short', () => {
  const check = dropPodCheck(trooper, catalogue)
  const { events } = rolled(attempt(trooper.rules, check, 10, { purpose: 'dropPod', onTie: true }), 6)
  // 6 + 3 − 2 is 3 short.
  expect([check.unmet.length, events[0].message.params.metres]).toEqual([1, 300])
})

test('a pod has a fault on 3 or less, and a hero suffers half (I.6.4)', () => {
  const lost = (hero, ...faces) =>
    rolled(podFault(trooper, stakes({ hero })), ...faces).sheet.state.hitPointsLost
  expect([lost(true, 4), lost(true, 3, 1), lost(true, 3, 20, 12), lost(false, 3, 20, 12)]).toEqual([
    0, 0, 10, 20,
  ])
})
