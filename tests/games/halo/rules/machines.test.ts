import { expect, test } from 'vitest'
import { editField } from '@/games/halo/rules/copies'
import { tire } from '@/games/halo/rules/fatigue'
import { traitsOf } from '@/games/halo/rules/modifiers'
import { distance } from '@/games/halo/rules/movement'
import { ailments, statBlock } from '@/games/halo/rules/stat-block'
import { subjectFrom } from '@tests/support/npcs'
import { strike } from '@tests/support/play'

// 100 PV; its hull of 10 and its Endurance bonus of 4 soak 14.
const warthog = subjectFrom('warthog')

test.each([
  [40, 'ballistic', 6],
  [40, 'incendiary', 0],
  [40, 'slashing', 0],
  [14, 'energy', 14],
  [50, 'explosive', 36],
])('a vehicle hit by %i %s loses %i PV', (amount, type, lost) => {
  expect(strike(warthog, amount, [type]).lost).toBe(lost)
})

test.each(['warthog', 'sentinel'])('a %s takes no bleed, handicap, knock-out or fatigue', (id) => {
  const machine = subjectFrom(id)
  for (const type of ['ballistic', 'blunt']) {
    const hit = strike(machine, id === 'warthog' ? 90 : 28, [type], { location: 'head' })
    expect(hit.lost).toBeGreaterThan(0)
    expect(hit).toMatchObject({ bleeds: 0, handicaps: [], unplacedHandicaps: [], statuses: [] })
  }
  expect(tire(machine, 99)).toEqual({ sheet: machine.sheet, events: [] })
})

test('at 0 PV it is destroyed, even a player’s and even by a blunt blow', () => {
  const { after, dead } = strike(warthog, 200, ['blunt'], { stakes: { hero: true, level: 'easy' } })
  expect([dead, ailments(after)]).toEqual([true, [{ key: 'halo.machine.destroyed' }]])
})

test('its mounted gun does not slow it', () => {
  // 4 × (5 + 1), and 30 for its engine.
  expect(distance(warthog, 'fast').value).toBe(54)
})

test('its stat block has seats, and neither fate nor fatigue', () => {
  const { derived, lines } = statBlock(warthog)
  expect(derived.seats).toBe(3)
  expect(JSON.stringify(lines)).toContain('halo.field.seats')
  expect(JSON.stringify(lines)).not.toMatch(/halo\.fat(e|igue)/)
})

test('seats are enough to make it mechanical and Blindé', () => {
  expect(traitsOf(editField(warthog.sheet, 'species', 'traits', []))).toEqual(['armored', 'mechanical'])
})
