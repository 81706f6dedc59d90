import fc from 'fast-check'
import { expect, it } from 'vitest'
import { seededDice } from '@/core/dice/step'
import {
  MAX_TIMELINE_BYTES,
  MAX_VERSIONS,
  RECENT_VERSIONS,
  startTimeline,
  timelineSchema,
  versionsOf,
  withVersion,
} from '@/core/records/timeline'
import { catalogue, item, sequentialIds, starter } from '@tests/support/halo'
import { characterRecord, game } from '@tests/support/records'

const HOUR = 3_600_000
const at = (hours) => new Date(Date.UTC(2026, 0, 1) + hours * HOUR).toISOString()
const version = (hour, data, extras = {}) => ({
  at: at(hour),
  format: 1,
  labels: [`Edit ${hour}`],
  burst: null,
  data,
  ...extras,
})
const timelineOf = ([first, ...others]) =>
  others.reduce(
    (timeline, next) => withVersion(timeline, next, Date.parse),
    startTimeline({ characterId: 'james' }, first),
  )
const stored = (timeline) => timelineSchema.parse(JSON.parse(JSON.stringify(timeline)))

function expectExact(timeline, written) {
  const byDate = new Map(written.map((it) => [it.at, it.data]))
  const kept = versionsOf(stored(timeline))
  for (const { at: date, data } of kept) expect(data).toEqual(byDate.get(date))
  expect(kept[0].data).toEqual(written.at(-1).data)
  expect(kept.at(-1).at).toBe(written[0].at)
  return kept
}

it('gives back every version that it keeps exactly, the first and the last among them', () => {
  const edit = fc.record({
    data: fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.array(fc.nat(3), { maxLength: 4 })),
    burst: fc.constantFrom(null, null, 'x', 'y'),
    wait: fc.integer({ min: 1, max: 500 }),
  })
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 200, size: 'max' }), (edits) => {
      let hour = 0
      const written = [
        version(0, {}),
        ...edits.map(({ data, burst, wait }) => version((hour += wait), data, { burst })),
      ]
      expectExact(timelineOf(written), written)
    }),
    { numRuns: 30 },
  )
})

it('makes one version of a burst of typing, and none of an edit that changes nothing', () => {
  const typed = ['J', 'Ja', 'Jam'].map((name, index) => version(index + 1, { name }, { burst: 'name' }))
  const timeline = timelineOf([version(0, { name: '' }), ...typed, version(9, { name: 'Jam' })])
  expect(versionsOf(timeline).map(({ data }) => data.name)).toEqual(['Jam', ''])
})

it('stays small over 1,000 edits, with the recent ones whole and the past spread out', () => {
  const [{ sheet }] = game.readyMade(catalogue, sequentialIds())
  const weapons = [...catalogue.keys()].map(starter).filter(({ kind }) => kind === 'weapon')
  const dice = seededDice(117)
  const written = [version(0, characterRecord('james', { sheet }).data)]
  for (let count = 1; count <= 1000; count++) {
    const data = structuredClone(written.at(-1).data)
    const { build, state } = data.sheet
    const face = dice(10)
    if (face <= 6) state.hitPointsLost = (state.hitPointsLost + dice(20)) % 40
    else if (face === 7) build.scores.strength = (build.scores.strength + dice(5)) % 100
    else if (face === 8) data.notes += `Session note ${count}. `
    else if (build.items.length > sheet.build.items.length)
      build.items.splice(dice(build.items.length) - 1, 1)
    else build.items.push(item(weapons[dice(weapons.length) - 1], { uid: `loot-${count}` }))
    written.push(version(count, data))
  }
  const timeline = timelineOf(written)
  const hours = expectExact(timeline, written).map((it) => (Date.parse(it.at) - Date.parse(at(0))) / HOUR)
  expect(hours).toHaveLength(MAX_VERSIONS)
  expect(hours[RECENT_VERSIONS - 1]).toBe(1001 - RECENT_VERSIONS)
  expect(Math.max(...hours.slice(1).map((hour, index) => hours[index] - hour))).toBeLessThan(150)

  const size = (value) => new TextEncoder().encode(JSON.stringify(value)).length
  if (process.env.SIZES) console.log({ timeline: size(timeline), character: size(timeline.newest) })
  expect(size(timeline)).toBeLessThan(MAX_TIMELINE_BYTES)
})

it('keeps fewer versions of a character whose every edit is large', () => {
  const written = Array.from({ length: 40 }, (_, hour) => version(hour, { story: `${hour} `.repeat(8000) }))
  const timeline = timelineOf(written)
  expect(expectExact(timeline, written).length).toBeLessThan(20)
  expect(JSON.stringify(timeline.versions).length).toBeLessThanOrEqual(MAX_TIMELINE_BYTES)
})

it('hands the label of a thinned version to the next one', () => {
  const written = Array.from({ length: MAX_VERSIONS + 1 }, (_, hour) => version(hour, { hour }))
  const labels = versionsOf(timelineOf(written))
    .toReversed()
    .flatMap((it) => it.labels)
  expect(labels).toEqual(written.flatMap((it) => it.labels))
})
