import { describe, expect, it } from 'vitest'
import { plainMarch, planMarch } from '@/games/skirmish/rules/fight/movement'
import { planDisembark, planEmbark, seatPlans, takeSeat } from '@/games/skirmish/rules/fight/passengers'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import { planRemoval } from '@/games/skirmish/rules/fight/turn'
import { explode, hurtCrew, planAbandon } from '@/games/skirmish/rules/fight/vehicle-damage'
import {
  attackIn,
  played,
  rolled,
  rules,
  say,
  soldier,
  table,
  tank,
  who,
} from '@tests/support/skirmish-fight'

const walker = (id) => soldier(id, { status: { order: 'move' } })
const truck = (fields = {}) => tank('b-truck', { armored: false, crew: 1, passengers: 1, ...fields })
const riding = (phase, fields) =>
  takeSeat(table(phase, soldier('a'), walker('b'), walker('b2'), truck(fields)), 'b', 'b-truck')

describe('a passenger', () => {
  it('boards or gets out as the turn’s manoeuvre', () => {
    const { fight } = played(planEmbark(table('movement', walker('b'), truck()), 'b', 'b-truck'))
    expect(who(fight, 'b').seat).toEqual({ vehicleId: 'b-truck', role: 'passenger' })
    expect(planDisembark(fight, 'b').unmet).toHaveLength(1)
    const out = planDisembark(riding('movement'), 'b')
    expect([out.unmet, who(played(out).fight, 'b').seat]).toEqual([[], undefined])
  })

  it('needs a free seat, and cannot walk', () => {
    const fight = riding('movement')
    expect(seatPlans(fight, who(fight, 'b2')).map(({ unmet }) => unmet.map(say))).toEqual([
      ['b-truck has no seat left'],
    ])
    expect(planMarch(fight, { ...plainMarch(who(fight, 'b')), distance: 5 }, rules).unmet.map(say)).toEqual([
      'b must get out first',
    ])
  })

  it('moves with the vehicle and is behind an obstacle, or out of reach under armour', () => {
    expect(attackIn(riding('firstFire', { status: { speed: 15 } }), 'rifle').ticks).toEqual(
      expect.arrayContaining(['shot.obstacle', 'shot.moved11']),
    )
    const armored = riding('firstFire', { armored: true })
    expect(planAttack(armored, attackIn(armored, 'rifle'), rules).unmet.map(say)).toEqual([
      'b is inside an armoured vehicle',
    ])
  })

  it('rolls the crew’s die, and dies in an explosion', () => {
    const hurt = rolled(hurtCrew(riding('firstFire'), 'b-truck', 10, 'house', rules), 9, 9).fight
    for (const fight of [hurt, explode(riding('firstFire'), 'b-truck', rules).fight])
      expect(['b', 'b2'].map((id) => who(fight, id).sheet.state.condition)).toEqual(['dead', 'conscious'])
  })

  it('is left standing when the vehicle is abandoned or removed', () => {
    for (const plan of [planAbandon, planRemoval])
      expect(who(played(plan(riding('orders'), 'b-truck')).fight, 'b').seat).toBeUndefined()
  })
})
