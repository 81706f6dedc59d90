import { expect, test } from 'vitest'
import { COLUMNS } from '@/games/halo/rules/outline'
import { ailments, glance, statBlock } from '@/games/halo/rules/stat-block'
import { armor, custom, starter, subjectOf } from '@tests/support/halo'

const marine = subjectOf(
  { agility: 42, dexterity: 47, endurance: 40 },
  {
    species: custom('species', { hitPoints: 40, fatePoints: 3 }),
    items: [armor('medium', 7, { weight: 9 }), custom('energyShield', { shieldPoints: 20 })],
    state: { hitPointsLost: 10, shieldPointsLost: 5, fatePointsSpent: 1, fatigue: 27 },
  },
)

test('the figures for scripts', () => {
  expect(statBlock(marine).derived).toEqual({
    armorClass: 11,
    touchArmorClass: 4,
    unawareArmorClass: 7,
    weakenedAt: 25,
    exhaustedAt: 50,
    experience: 0,
    hitPoints: 30,
    maxHitPoints: 40,
    shieldPoints: 15,
    maxShieldPoints: 20,
    fatePoints: 2,
    thresholds: [29, 19, 9, 0],
    initiative: 2,
    soak: 11,
    characteristics: {
      agility: 42,
      charisma: 30,
      dexterity: 47,
      endurance: 40,
      strength: 30,
      intelligence: 30,
      perception: 30,
      willpower: 30,
    },
    movement: { slow: 5, medium: 10, fast: 20 },
    carriedWeight: 9,
    carryLimit: 40,
  })
})

test('a glance gives PV, PB if there is a shield, and the armour classes', () => {
  const values = (subject) => COLUMNS.slice(0, 5).map(({ key }) => glance(subject).figures[key])
  expect(values(marine)).toEqual([[30, 40], [15, 20], 11, 4, 7])
  expect(values(subjectOf())).toEqual([[30, 30], undefined, 9, 9, 0])
  expect(glance(marine).health).toBe(0.75)
})

test('empty sections are left out', () => {
  expect(statBlock(subjectOf()).lines.map(({ label }) => label.key)).toEqual([
    'halo.section.characteristics',
    'halo.section.defence',
    'halo.fatigue',
    'halo.section.movement',
  ])
})

test('ailments list all that is wrong', () => {
  const wreck = subjectOf(
    {},
    {
      handicaps: [['head', 'light']],
      conditions: [starter('prone')],
      state: { hitPointsLost: 30, fatigue: 40, bleeds: 2 },
    },
  )
  expect(ailments(subjectOf())).toEqual([])
  expect(ailments(wreck)).toMatchObject([
    { key: 'halo.vitalState.outOfAction' },
    { key: 'halo.fatigueStage.exhausted' },
    { params: { count: 2 } },
    { key: 'halo.handicap' },
    { en: 'Prone' },
  ])
})

test('an overload is an ailment, since it costs a penalty', () => {
  const mule = subjectOf({}, { items: [custom('gear', { weight: 200 })] })
  expect(ailments(mule)).toMatchObject([{ key: 'halo.overloaded' }])
})
