import { expect, it } from 'vitest'
import { withFighter } from '@/core/fight/fight'
import { withFlow } from '@/core/fight/fighters'
import { driveOf, plating } from '@/games/skirmish/rules/figures'
import { setupOf } from '@/games/skirmish/rules/fight/attack'
import { blowAt } from '@/games/skirmish/rules/fight/blast'
import { isFighting } from '@/games/skirmish/rules/fight/figures'
import { oddsOf } from '@/games/skirmish/rules/fight/odds'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import { planNextPhase } from '@/games/skirmish/rules/fight/turn'
import { planAbandon, applyVehicleHit } from '@/games/skirmish/rules/fight/vehicle-damage'
import { vehicleResultOf } from '@/games/skirmish/rules/fight/charts'
import { total } from '@/core/explain/explained'
import { attacked, attackIn, refusalOf, rules, table, tank, who, played } from '@tests/support/skirmish-fight'

const duel = (fields) => table('firstFire', tank('a'), tank('b', { status: { speed: 30 }, ...fields }))

/** Answers the crew's damage with 2 and their shock with 1, and notes the dice asked for. */
function struck(part, sum, fight = duel()) {
  const facing = part === 'hull' ? 'front' : 'turretFront'
  const step = applyVehicleHit(
    fight,
    'b',
    { facing, angle: 'square', faces: [], terms: [], total: sum, result: vehicleResultOf(part, sum, rules) },
    rules,
  )
  const dice = []
  let next = step.next()
  for (; !next.done; next = step.next(next.value.sides === 20 ? 1 : 2)) dice.push(next.value.sides)
  const { sheet, status } = who(next.value.fight, 'b')
  const { propulsion, turret, fire, destroyed, weapons } = sheet.state
  const seen = {
    armor: plating(sheet, facing).value,
    drive: [driveOf(sheet, 'speed').value, driveOf(sheet, 'acceleration').value, status.speed],
    ...{ propulsion, turret, fire, destroyed },
    weapons: Object.entries(weapons).map(([uid, { repair }]) => `${uid} ${repair}`),
    dice: dice.filter((sides) => sides !== 20),
  }
  return { fight: next.value.fight, seen }
}
const DENTED = {
  armor: 8,
  drive: [40, 20, 30],
  propulsion: 'working',
  turret: 'working',
  fire: 'none',
  destroyed: false,
  weapons: [],
  dice: [],
}

it.each([
  ['hull', [-5, 3], { armor: 10 }],
  ['hull', [4, 6], {}],
  ['hull', [7, 8, 9, 10], { drive: [20, 10, 20] }],
  ['hull', [11, 12], { propulsion: 'disabled', drive: [0, 0, 0] }],
  ['hull', [13, 14], { weapons: ['rifle disabled'], dice: [2] }],
  ['hull', [15], { dice: [6, 6] }],
  ['hull', [16], { propulsion: 'destroyed', drive: [0, 0, 0], dice: [6, 6] }],
  ['hull', [17], { weapons: ['smg destroyed', 'rifle destroyed'], dice: [6, 6] }],
  ['hull', [18], { fire: 'catching', dice: [6, 6] }],
  ['hull', [19], { fire: 'catching', dice: [10, 10] }],
  ['hull', [20, 31], { destroyed: true, drive: [0, 0, 0] }],
  ['turret', [3], { armor: 10 }],
  ['turret', [4, 6], {}],
  ['turret', [7, 9], { weapons: ['gun disabled'] }],
  ['turret', [10, 12], { turret: 'jammed' }],
  ['turret', [13, 14], { turret: 'jammed', weapons: ['gun disabled'] }],
  ['turret', [15, 16], { dice: [6, 6] }],
  ['turret', [17, 18], { weapons: ['gun destroyed'], dice: [6, 6] }],
  ['turret', [19, 30], { turret: 'destroyed', weapons: ['gun destroyed'], dice: [10, 10] }],
])('the %s on %j', (part, sums, effects) => {
  for (const sum of sums) expect(struck(part, sum).seen).toEqual({ ...DENTED, ...effects })
})

it('rolls three, two or one die by the angle, plus damage less armour', () => {
  const state = (changes, ...faces) => who(attacked(duel(), 'gun', changes, 1, ...faces), 'b').sheet.state
  expect(state({ angle: 'square' }, 1, 1, 1).armorLost).toEqual({})
  expect(state({ angle: 'glancing' }, 1, 3).armorLost).toEqual({ front: 2 })
  expect(state({ angle: 'splinters', facing: 'left' }, 3)).toMatchObject({
    armorLost: { left: 2 },
    halvings: 1,
  })
})

it('gives the exact odds of each row', () => {
  const { results } = oddsOf(
    setupOf(duel(), attackIn(duel(), 'gun', { angle: 'glancing', extra: -40 }), rules),
  )
  expect(results.map(({ result, chance }) => [result, Math.round(chance * 36)])).toEqual([
    ['noEffect', 3],
    ['dented', 12],
    ['hull.slowed', 18],
    ['hull.stalled', 3],
  ])
})

it('never mends with a lesser result, nor wears armour below 0', () => {
  expect(struck('hull', 11, struck('hull', 16).fight).seen.propulsion).toBe('destroyed')
  expect(struck('turret', 13, struck('turret', 19).fight).seen).toMatchObject({
    turret: 'destroyed',
    weapons: ['gun destroyed'],
  })
  expect(who(struck('hull', 4, duel({ front: 1 })).fight, 'b').sheet.state.armorLost).toEqual({ front: 1 })
})

it('wounds each of the crew with his own dice', () => {
  const after = who(attacked(duel(), 'gun', {}, 1, 5, 5, 5, 2, 10, 6, 20), 'b')
  expect(after.sheet.state.crew).toEqual([
    { wounds: [{ damage: 2, location: null }], condition: 'conscious' },
    { wounds: [{ damage: 6, location: null }], condition: 'unconscious' },
  ])
  expect(after.status.crewShock).toEqual([3, 0])
})

it.each([
  ['small', 8],
  ['large', 10],
  ['veryLarge', 12],
])('a %s one explodes for %i, less 2 a centimetre', (size, damage) => {
  const [blast] = struck('hull', 20, duel({ size })).fight.flow.blasts
  expect([0, 3].map((cm) => total(blowAt(blast, cm)))).toEqual([damage, damage - 6])
  expect(blowAt(blast, damage / 2)).toBeNull()
})

it('gives its own name to its explosion, so that two of a kind can be told apart', () => {
  const fight = withFighter(duel(), 'b', { name: 'Fury' })
  expect(struck('hull', 20, fight).fight.flow.blasts.map(({ name }) => name)).toEqual(['Fury'])
})

it('catches fire as the next turn begins, and may then explode', () => {
  const turn = (fight, ...faces) =>
    played(planNextPhase(withFlow(fight, { phase: 'morale' }), rules), ...faces).fight
  const hit = struck('hull', 18).fight
  const burning = turn(hit)
  expect([hit, burning].map((it) => isFighting(who(it, 'b')))).toEqual([true, false])
  expect(who(turn(burning, 3, 1, 1, 1, 1), 'b').sheet.state.crew[0].wounds).toHaveLength(2)
  const crewAfter = (fight) => who(turn(fight, 2), 'b').sheet.state.crew.map((it) => it.condition)
  expect(crewAfter(burning)).toEqual(['dead', 'dead'])
  const left = played(planAbandon(burning, 'b'))
  expect(crewAfter(left.fight)).toEqual(['conscious', 'conscious'])
  expect(left.reports).toMatchObject([{ title: { key: 'skirmish.log.abandoned' }, fighterIds: ['b'] }])
})

it('marks what a fire does to the crew as a house rule', () => {
  const burning = withFlow(duel({ state: { fire: 'burning' } }), { phase: 'morale' })
  const { reports } = played(planNextPhase(burning, rules), 3, 1, 1, 1, 1)
  expect(reports.slice(-2).map(({ events }) => events[0].source)).toEqual(['house', 'house'])
})

it('cannot be hit on a turret that it lacks', () => {
  const fight = duel({ turret: false })
  expect(refusalOf(planAttack(fight, attackIn(fight, 'gun', { facing: 'turretFront' }), rules), true)).toBe(
    'b has no turret.',
  )
})
