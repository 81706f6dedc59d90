import { expect, it } from 'vitest'
import { readDice, rollDice } from '@/core/dice/expression'
import { rolled } from '@tests/support/halo'

it.each([
  ['2d6', [3, 5], '2D6', 8],
  ['d100', [73], 'D100', 73],
  ['d%', [100], 'D%', 100],
  [' 1D20 + d4 − 2 ', [10, 4], '1D20+D4−2', 12],
  ['3+d6-d4', [1, 4], '3+D6−D4', 0],
])('rolls %j', (typed, faces, title, total) => {
  expect(rolled(rollDice(readDice(typed)), ...faces)).toMatchObject({
    title,
    roll: { total, face: faces[0] },
  })
})

it.each(['', '12', 'd', '2d', '2d6+', '2d6 3', '2d6d6', '2d6*2', '-d6', 'Kat'])(
  'takes %j for no dice',
  (typed) => {
    expect(readDice(typed).key).toBe('dice.notDice')
  },
)

it.each(['0d6', 'd1', 'd1001', '51d6', '30d6+30d4'])('refuses %j as out of range', (typed) => {
  expect(readDice(typed).key).toBe('dice.outOfRange')
})
