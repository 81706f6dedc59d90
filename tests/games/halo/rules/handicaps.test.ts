import { describe, expect, test } from 'vitest'
import { attackCheck } from '@/games/halo/rules/attacks'
import { characteristicCheck, initiativeCheck, skillCheck } from '@/games/halo/rules/checks'
import { actionsLost } from '@/games/halo/rules/handicaps'
import { loadLimit } from '@/games/halo/rules/load'
import { distance } from '@/games/halo/rules/movement'
import { inSituation } from '@/games/halo/rules/rolls'
import { item, skill, subjectOf, weapon } from '@tests/support/halo'

const BARRED = 'barred'

/** Everything that a handicap can change. */
function profile(handicaps, leadArm = 'rightArm') {
  const subject = subjectOf({}, { handicaps, leadArm })
  const result = ({ value, unmet }) => (unmet.length > 0 ? BARRED : value)
  return {
    willpower: result(characteristicCheck(subject, 'willpower')),
    initiative: result(initiativeCheck(subject)),
    pistol: result(attackCheck(subject, item(weapon('pistol')))),
    rifle: result(attackCheck(subject, item(weapon('rifle')))),
    climbing: result(skillCheck(subject, { entry: skill('strength', { arms: 2 }), level: 1 })),
    load: ['carry', 'lift', 'push'].map((limit) => loadLimit(subject, limit).value),
    move: ['slow', 'medium', 'fast'].map((speed) => distance(subject, speed).value),
    actionsLost: actionsLost(subject.sheet),
  }
}

const UNHURT = {
  willpower: 3,
  initiative: 3,
  pistol: 3,
  rifle: 3,
  climbing: 4,
  load: [32, 64, 128],
  move: [4, 8, 16],
  actionsLost: 0,
}

describe('the table of I.3.2, for a right-handed character with every bonus at 3', () => {
  test.each([
    ['head', 'light', { willpower: 2, initiative: 2, pistol: 2, rifle: 2, climbing: 3 }],
    ['head', 'heavy', { willpower: 0, initiative: 0, pistol: 0, rifle: 0, climbing: 1 }],
    ['leftArm', 'light', { rifle: 2, climbing: 3 }],
    ['leftArm', 'heavy', { rifle: BARRED, climbing: BARRED }],
    ['rightArm', 'light', { pistol: 2, rifle: 2, climbing: 3 }],
    ['rightArm', 'heavy', { rifle: BARRED, climbing: BARRED }],
    ['torso', 'light', { load: [16, 32, 64] }],
    ['torso', 'heavy', { actionsLost: 1, move: [4, 8, 0] }],
    ['leftLeg', 'light', { move: [4, 8, 0] }],
    ['leftLeg', 'heavy', { move: [4, 0, 0] }],
    ['rightLeg', 'light', { move: [4, 8, 0] }],
    ['rightLeg', 'heavy', { move: [4, 0, 0] }],
  ])('%s, %s', (part, severity, changes) => {
    expect(profile([[part, severity]])).toEqual({ ...UNHURT, ...changes })
  })
})

test.each([
  ['head penalties add up (H8)', ['head light', 'head light', 'head heavy'], { willpower: -2 }],
  ['so do those of one arm (H8)', ['rightArm light', 'rightArm light'], { pistol: 1 }],
  ['two hands suffer from both arms', ['leftArm light', 'rightArm light'], { pistol: 2, rifle: 1 }],
  ['the other arm takes over, with its own wounds', ['rightArm heavy', 'leftArm light'], { pistol: 2 }],
  ['no arm holds no weapon', ['rightArm heavy', 'leftArm heavy'], { pistol: BARRED, willpower: 3 }],
  ['the torso halves the load once', ['torso light', 'torso light'], { load: [16, 32, 64] }],
  ['the torso costs one action at most', ['torso heavy', 'torso heavy'], { actionsLost: 1 }],
  ['two useless legs crawl (H27)', ['leftLeg heavy', 'rightLeg heavy'], { move: [2, 0, 0] }],
])('%s', (_, handicaps, expected) => {
  expect(profile(handicaps.map((handicap) => handicap.split(' ')))).toMatchObject(expected)
})

test('a left-handed character shoots a pistol with the left arm', () => {
  expect(profile([['leftArm', 'light']], 'leftArm').pistol).toBe(2)
  expect(profile([['rightArm', 'light']], 'leftArm').pistol).toBe(3)
})

test('on a bare physical test, the player says whether the hurt arm is involved', () => {
  const check = characteristicCheck(subjectOf({}, { handicaps: [['leftArm', 'light']] }), 'strength')
  expect([check.value, inSituation(check, [1]).value]).toEqual([3, 2])
})
