import { describe, expect, it } from 'vitest'
import { total } from '@/core/explain/explained'
import { setContact } from '@/games/skirmish/rules/fight/figures'
import {
  groupOf,
  groupsOf,
  groupTest,
  hasTested,
  moraleCounts,
  moraleTerm,
  plainCheck,
  planMorale,
  testerOf,
  testMorale,
  recounted,
} from '@/games/skirmish/rules/fight/morale'
import { waiting } from '@/games/skirmish/rules/fight/sequence'
import { shiftStress, stressOrder } from '@/games/skirmish/rules/fight/stress'
import { planBlast, planOwnBlast } from '@/games/skirmish/rules/fight/blast'
import { planNextPhase } from '@/games/skirmish/rules/fight/turn'
import {
  attacked,
  refusalOf,
  rolled,
  rules,
  say,
  soldier,
  table,
  tank,
  who,
  wounds,
  played,
} from '@tests/support/skirmish-fight'

const groupIn = (fight) => groupOf(fight, who(fight, 'a'))
const tested = (fight, face) => played(planMorale(fight, plainCheck(fight, 'a'), rules), face).fight
const stresses = ({ fighters }) => fighters.map(({ status }) => status.stress)
const trio = (stress = 0) =>
  table(
    'morale',
    ...['a', 'a2', 'a3'].map((id, index) => soldier(id, { morale: 8 + index, status: { stress } })),
  )

it('has the printed modifiers', () => {
  const printed = {
    ...{ ncos: -1, officers: -2, armor: -2, enemiesLost: -1, enemyOfficersLost: -2, enemyArmorLost: -2 },
    ...{ friendsLost: 2, officersLost: 2, armorLost: 2, explosions: 2 },
  }
  for (const [key, amount] of Object.entries(printed))
    expect(moraleTerm(key, 3, rules).amount).toBe(3 * amount)
  expect([4, 5, 9, 10].map((count) => moraleTerm('steady', count, rules).amount)).toEqual([0, -1, -1, -2])
})

it('counts them from the fight', () => {
  const fight = table(
    'morale',
    soldier('a', { rank: 'officer', status: { explosions: 1 } }),
    soldier('a2', { rank: 'nco', status: { stress: 1, explosions: 1 } }),
    ...['a3', 'a4', 'a5'].map((id) => soldier(id)),
    soldier('a6', { rank: 'officer', status: { shock: 2 } }),
    soldier('a7', { state: { condition: 'dead' }, status: { wasSteady: false } }),
    soldier('a8', { status: { stress: 2 } }),
    soldier('a9', { status: { team: 1 } }),
    tank('a10'),
    tank('a11', { state: { destroyed: true } }),
    tank('a12', { armored: false }),
    soldier('b', { rank: 'officer', state: { condition: 'unconscious' } }),
    soldier('b2'),
    tank('b3', { state: { destroyed: true } }),
  )
  expect(moraleCounts(fight, groupIn(fight))).toEqual({
    ...{ steady: 5, ncos: 1, officers: 1, armor: 1, enemiesLost: 1, enemyOfficersLost: 1, enemyArmorLost: 1 },
    ...{ friendsLost: 2, officersLost: 1, armorLost: 1, explosions: 1 },
  })
  const sum = (it) => total(groupTest(it, plainCheck(it, 'a'), rules).modifiers)
  expect([fight, recounted(fight, groupIn(fight), 'explosions', 3)].map(sum)).toEqual([-11 + 10, -11 + 14])
  expect(groupsOf(fight)).toHaveLength(3)
})

describe('an explosion within 20 cm is +2', () => {
  const mine = { name: 'Mine', damage: 1, radius: 0 }
  function exploded(fight, distances) {
    const victims = Object.entries(distances).map(([id, distance]) => ({ id, distance, facing: 'front' }))
    return played(planBlast(played(planOwnBlast(fight, mine, rules)).fight, victims, rules)).fight
  }
  const modifier = (fight) => total(groupTest(fight, plainCheck(fight, 'a'), rules).modifiers)

  it('for each that caught the group, however many of it', () => {
    expect(modifier(exploded(exploded(trio(), { a: 3 }), { a2: 3 }))).toBe(4)
    expect(modifier(exploded(trio(), { a: 3, a2: 20 }))).toBe(2)
    expect(modifier(exploded(trio(), { a: 20.5 }))).toBe(0)
  })

  it('and a corrected count stays in the fight, takes later ones, and ends with the turn', () => {
    const corrected = recounted(trio(), groupIn(trio()), 'explosions', 2)
    const later = exploded(corrected, { a3: 1 })
    expect([corrected, later, played(planNextPhase(later, rules)).fight].map(modifier)).toEqual([4, 6, 0])
  })
})

it('tests under the senior leader’s M, or else the highest', () => {
  const tester = (officer, nco) => {
    const leaders = [
      soldier('a2', { rank: 'nco', morale: 12, status: nco }),
      soldier('a3', { rank: 'officer', morale: 9, status: officer }),
    ]
    return testerOf(groupIn(table('morale', soldier('a', { morale: 15 }), ...leaders)), rules).id
  }
  expect([tester({}, {}), tester({ shock: 1 }, {}), tester({ shock: 1 }, { stress: 2 })]).toEqual([
    'a3',
    'a2',
    'a',
  ])
})

it('needs a reason, and comes once a turn', () => {
  const refusal = (fight, changes) =>
    refusalOf(planMorale(fight, { ...plainCheck(fight, 'a'), ...changes }, rules))
  const aimedAt = table('morale', soldier('a', { status: { targeted: true } }))
  expect(refusal(trio())).toMatch(/Nothing calls/)
  expect(refusal(trio(), { reasons: ['armorClose'] })).toBeNull()
  expect(refusal(aimedAt)).toBeNull()
  expect(refusal(tested(aimedAt, 1))).toMatch(/already tested/)
})

describe('stress', () => {
  it('goes in the printed order', () => {
    const members = [
      soldier('last', { state: wounds(1), status: { shock: 1 } }),
      ...['chosen', 'leaderless'].map((id) => soldier(id)),
      soldier('wounded', { state: wounds(1) }),
      soldier('lowest', { morale: 5 }),
      soldier('near', { morale: 14 }),
      soldier('hesitated', { morale: 18, status: { wasHesitant: true } }),
      soldier('dead', { morale: 1, state: { condition: 'dead' } }),
    ]
    const order = stressOrder(
      members,
      { nearArmor: ['near'], leaderless: ['leaderless'], chosen: ['chosen'] },
      rules,
    )
    expect(order.map(({ id }) => id).join(' ')).toBe('hesitated near lowest wounded leaderless chosen last')
  })

  it('is one point for each point of failure', () => {
    expect([10, 11, 13, 14, 20].map((face) => stresses(tested(trio(), face)).join(''))).toEqual([
      '000',
      '100',
      '111',
      '211',
      '222',
    ])
  })

  it('comes off by the margin of success', () => {
    expect([10, 9, 6, 1].map((face) => stresses(tested(trio(1), face)).join(''))).toEqual([
      '111',
      '110',
      '000',
      '000',
    ])
  })

  it('makes a fugitive surrender if he is in contact or cannot move', () => {
    const hesitant = (id, shock) => soldier(id, { status: { stress: 1, shock, wasSteady: !shock } })
    const fight = setContact(
      table('morale', hesitant('a', 0), hesitant('a2', 2), hesitant('a3', 0), soldier('b')),
      'a',
      'b',
      true,
    )
    expect(tested(fight, 13).fighters.map(({ status }) => status.withdrawn)).toEqual([
      'surrendered',
      'surrendered',
      null,
      null,
    ])
  })
})

it('tests one figure under its own M', () => {
  expect([8, 9].map((face) => rolled(testMorale(trio(), 'a', rules), face).roll.success)).toEqual([
    true,
    false,
  ])
})

it('takes a shot out of turn for neither a morale test nor a move', () => {
  const fired = (phase) =>
    attacked(table(phase, soldier('a', { status: { order: 'move' } }), soldier('b')), 'rifle', {}, 20)
  expect(hasTested(groupIn(fired('morale')))).toBe(false)
  expect(waiting(fired('movement')).map(({ id }) => id)).toEqual(['a'])
})

it('says why a figure surrenders instead of fleeing', () => {
  const fight = table('morale', soldier('a', { status: { shock: 2 } }))
  const [{ title, events }] = shiftStress(fight, fight.fighters, 2).reports
  expect([title, events[0].message].map((it) => say(it))).toEqual([
    'a: Surrendered',
    'Should flee, but is in contact or cannot move.',
  ])
})
