import { expect, it } from 'vitest'
import { term } from '@/core/explain/explained'
import { isProtected, locationOf, MATERIALS } from '@/games/skirmish/rules/fight/charts'
import { damageAt, planInflict } from '@/games/skirmish/rules/fight/injury'
import { attacked, rules, soldier, table, who, wounds, played } from '@tests/support/skirmish-fight'

const damage = (fields, location = 'body') =>
  damageAt(soldier('b', fields), location, [term('blow', 30, 'user')], true, rules).value - 30
const hurt = (fields, amount, ...faces) =>
  who(played(planInflict(table('firstFire', soldier('b', fields)), 'b', amount, rules), ...faces).fight, 'b')

it('locates a hit', () => {
  expect(Array.from({ length: 20 }, (_, index) => locationOf(index + 1, rules))).toEqual([
    ...['rightArm', 'leftArm', 'rightLeg', 'leftLeg', ...Array(15).fill('body'), 'head'],
  ])
})

it.each([
  ['standing', 'none', ''],
  ['standing', 'low', 'rightLeg leftLeg'],
  ['standing', 'medium', 'rightLeg leftLeg body'],
  ['standing', 'high', 'rightLeg leftLeg body rightArm leftArm head'],
  ['kneeling', 'low', 'rightLeg leftLeg body'],
  ['kneeling', 'medium', 'rightLeg leftLeg body rightArm leftArm'],
  ['kneeling', 'high', 'rightLeg leftLeg body rightArm leftArm head'],
  ['prone', 'low', 'rightLeg leftLeg body rightArm leftArm'],
  ['prone', 'medium', 'rightLeg leftLeg body rightArm leftArm head'],
  ['standing', 'invisible', 'rightLeg leftLeg body rightArm leftArm head'],
])('%s behind %s cover protects “%s”', (posture, cover, zones) => {
  const all = ['rightLeg', 'leftLeg', 'body', 'rightArm', 'leftArm', 'head']
  expect(all.filter((it) => isProtected(posture, cover, it)).join(' ')).toBe(zones)
})

it('takes off armour, and a material only where it protects', () => {
  expect(['i', 'ii', 'iii', 'iv', 'v'].map((armorClass) => damage({ armorClass }))).toEqual([
    -2, -3, -5, -7, -9,
  ])
  expect(
    Object.fromEntries(
      MATERIALS.map((material) => [material, -damage({ status: { cover: 'medium', material } })]),
    ),
  ).toEqual({
    ...{ sheetMetal: 1, planks: 2, brickWall: 3, crate: 4, armoredGlass: 5, stoneWall: 6 },
    ...{ treeTrunk: 7, steel: 8, sandbags: 9, rock: 10, earthBank: 11, concrete: 20 },
  })
  expect(damage({ status: { cover: 'medium', material: 'rock' } }, 'leftArm')).toBe(0)
})

it('adds 1 for short range, the head and each earlier wound', () => {
  const fight = table('firstFire', soldier('a'), soldier('b', { state: wounds(1, 1), armorClass: 'i' }))
  expect(who(attacked(fight, 'rifle', { distance: 5 }, 1, 20, 1), 'b').sheet.state.wounds.at(-1).damage).toBe(
    4 + 1 + 1 + 2 - 2,
  )
})

it('leaves no wound when nothing gets through', () => {
  const fight = table('firstFire', soldier('a'), soldier('b', { armorClass: 'iii' }))
  expect(who(attacked(fight, 'rifle', {}, 1, 20), 'b').sheet).toEqual(who(fight, 'b').sheet)
})

it.each([1, 2, 3, 4, 5, 6, 7])('tests E with +%i, and is in shock for the margin', (amount) => {
  const after = [0, 1, 4, 5].map((margin) => hurt({}, amount, 10 - amount + margin))
  expect(after.map(({ sheet, status }) => [sheet.state.condition, status.shock])).toEqual([
    ['conscious', 0],
    ['conscious', 1 + 1],
    ['conscious', 4 + 1],
    ['unconscious', 0],
  ])
  expect(after[0].status.posture).toBe(amount >= 3 ? 'prone' : 'standing')
})

it('knocks out at 8 and kills at 9, without a die', () => {
  expect([8, 9, 40].map((amount) => hurt({}, amount).sheet.state.condition)).toEqual([
    'unconscious',
    'dead',
    'dead',
  ])
})

it('keeps the longer of two shocks', () => {
  expect(hurt({ status: { shock: 4 } }, 1, 10).status.shock).toBe(4)
})
