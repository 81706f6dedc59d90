import { expect, test } from 'vitest'
import { addCopy } from '@/games/halo/rules/build'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { vitalState } from '@/games/halo/rules/health'
import { ownCondition } from '@/games/halo/rules/play/conditions'
import { passMinutes, passRound } from '@/games/halo/rules/play/time'
import { custom, sequentialIds } from '@tests/support/halo'
import { fighter, stakes } from '@tests/support/play'

test('a round costs 1 PV for each bleed, or what the GM sets, and whatever burns', () => {
  const subject = fighter(
    {},
    { state: { bleeds: 2 }, conditions: [custom('condition', { hitPointsPerRound: 4 })] },
  )
  expect([1, 3].map((perBleed) => passRound(subject, stakes(), perBleed).sheet.state.hitPointsLost)).toEqual([
    6, 10,
  ])
})

test('"−2 for three rounds" lasts three rounds', () => {
  const newId = sequentialIds()
  const subject = fighter({ strength: 40 })
  subject.sheet = addCopy(subject.sheet, ownCondition('Shaken', -2, 3, newId), newId)
  const bonuses = [1, 2, 3, 4].map(() => {
    const { value } = characteristicCheck(subject, 'strength')
    subject.sheet = passRound(subject, stakes()).sheet
    return value
  })
  expect(bonuses).toEqual([2, 2, 2, 4])
})

test.each([
  ['normal', 'outOfAction'],
  ['heroic', 'dead'],
])('bleeding out on %s leaves a hero %s', (level, state) => {
  const subject = fighter({}, { hitPoints: 5, state: { bleeds: 3 } })
  expect(vitalState({ ...subject, sheet: passMinutes(subject, stakes({ level }), 2).sheet })).toBe(state)
})
