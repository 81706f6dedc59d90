import { expect, test } from 'vitest'
import { armorClass } from '@/games/halo/rules/armor'
import { castOf } from '@/games/halo/rules/fight/simulator/simulated-fighter'
import { blowOf } from '@/games/halo/rules/play/blow'
import { arenaOf, fightOf } from '@tests/support/fight'
import { custom } from '@tests/support/halo'
import { fighter } from '@tests/support/play'

test('a simulated figure that loses its second arm loses its hand shield (I.3.2)', () => {
  const details = { items: [custom('handShield', { bonus: 5 })], handicaps: [['leftArm', 'heavy']] }
  const { sheet } = fighter({ dexterity: 30 }, details)
  const [{ body }] = castOf(fightOf({ us: { a: sheet }, them: { b: sheet } }), arenaOf()).figures
  const hitOn = (face) => body.suffer({ blow: blowOf(85, ['piercing']), number: 0 }, 'hit', () => face).body
  // 6 is the right arm, and 20 a leg.
  const [armless, lame] = [hitOn(6), hitOn(20)]
  expect([armless, lame].map((it) => armorClass(it.sheet).value)).toEqual([9, 14])
  expect([armless.guard === body.guard, lame.guard === body.guard]).toEqual([false, true])
})
