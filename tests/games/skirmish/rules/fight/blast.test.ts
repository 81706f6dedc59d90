import { describe, expect, it } from 'vitest'
import { total } from '@/core/explain/explained'
import { withFlow } from '@/core/fight/fighters'
import {
  blowAt,
  canBeCaught,
  deviationOfBlast,
  planOwnBlast,
  planBlast,
} from '@/games/skirmish/rules/fight/blast'
import { rules, soldier, table, tank, played, refusalOf } from '@tests/support/skirmish-fight'

const mine = { name: 'Mine', damage: 6, radius: 5 }
const shell = { ...mine, falloff: 1, source: 'house', struckId: null }
const deviation = { lateral: 1, depth: -2, step: 3 }
const waiting = (...blasts) => withFlow(table('fire', soldier('a')), { blasts, deviation })

describe('an explosion that the user adds', () => {
  const damages = (tables, ...distances) => {
    const [blast] = played(
      planOwnBlast(waiting(), mine, { ...rules, tables: { ...rules.tables, ...tables } }),
    ).fight.flow.blasts
    return distances.map((cm) => total(blowAt(blast, cm) ?? []))
  }

  it('loses the house’s 1 point per cm, and stops at its radius', () => {
    expect(damages({}, 0, 2, 5, 5.5)).toEqual([6, 4, 1, 0])
  })

  it('follows the campaign’s table, here set to the sheet’s 2 per cm for vehicles', () => {
    expect(damages({ 'damage.falloff': { value: 2, source: 'user' } }, 0, 2, 3)).toEqual([6, 2, 0])
  })

  it('counts as an explosion, and takes over no shell’s deviation', () => {
    const fight = played(planOwnBlast(waiting(), mine, rules)).fight
    expect([fight.flow.explosions, deviationOfBlast(fight)]).toEqual([1, null])
  })
})

it('gives a deviation only to the last shell, and only if it struck nobody', () => {
  const fights = [waiting(shell), waiting(shell, shell), waiting({ ...shell, struckId: 'a' }), waiting()]
  expect(fights.map(deviationOfBlast)).toEqual([deviation, null, null, null])
})

it('catches neither the dead, nor a wreck, nor the figure that the shell struck', () => {
  const figures = [
    soldier('standing'),
    tank('whole'),
    soldier('struck'),
    soldier('dead', { state: { condition: 'dead' } }),
    tank('wreck', { state: { destroyed: true } }),
  ]
  const caught = figures.filter((it) => canBeCaught(it, { ...shell, struckId: 'struck' }))
  expect(caught.map(({ id }) => id)).toEqual(['standing', 'whole'])
})

it('wounds nobody whose distance is blank, even when overruled', () => {
  const plan = planBlast(waiting(shell), [{ id: 'a', distance: null, facing: 'front' }], rules)
  expect(refusalOf(plan, true)).toBe('Give a’s distance from the impact.')
})
