import { expect, it } from 'vitest'
import { skirmish } from '@/games/skirmish/rules/game'
import { rules, say, soldier, tank } from '@tests/support/skirmish-fight'

const oddsAgainst = (target, weapons) =>
  skirmish.weaponOdds(soldier('a', { weapons }).sheet, target.sheet, rules)

it('gives each weapon’s odds against a soldier in the open', async () => {
  const [rifle, ...others] = await oddsAgainst(soldier('b'), ['rifle', 'smg'])
  // E 10 fails by 5 on 11 or more with 4 damage, and on 10 or more in the head.
  expect(rifle).toMatchObject({ hitChance: 0.5, woundChance: 0.5 })
  expect(rifle.downChance).toBeCloseTo(0.5 * (0.95 * 0.5 + 0.05 * 0.55), 9)
  expect(others.map(({ weapon, hitChance }) => [say(weapon), hitChance])).toEqual([
    ['smg', 0.5],
    ['smg, long burst', 0.6],
    [expect.stringMatching(/hands/i), 0.5],
  ])
})

it('strikes a vehicle on its front, and never in melee', async () => {
  const lines = await oddsAgainst(tank('b', { front: 18 }), ['rifle', 'knife'])
  expect(lines).toHaveLength(1)
  // Only three sixes make 4 out of 4 − 18.
  expect(lines[0].woundChance / lines[0].hitChance).toBeCloseTo(1 / 216, 9)
  expect(lines[0].downChance).toBe(0)
})
