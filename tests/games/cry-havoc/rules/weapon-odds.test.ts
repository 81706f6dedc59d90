import { expect, it } from 'vitest'
import { cryHavoc } from '@/games/cry-havoc/rules/game'
import { say } from '@tests/support/cry-havoc-fight'
import { figure, rules } from '@tests/support/cry-havoc-figures'

it('tells a hit, a wound and a fall apart', async () => {
  const odds = await cryHavoc.weaponOdds(figure('archer'), figure('archer'), rules, new Map())
  // The heavy column kills on 1 and 2, wounds on 3 and 4, stuns on 5, and drives back on 6 and 7.
  expect(odds.find(({ weapon }) => say(weapon) === 'Longbow')).toMatchObject({
    hitChance: 0.7,
    woundChance: 0.4,
    downChance: 0.3,
  })
})
