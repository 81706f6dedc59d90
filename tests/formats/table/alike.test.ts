import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { gamesWithTables } from '@/formats/table/games'
import { MOST_SHARED_HEADINGS } from '@/formats/table/source'
import { looseKey } from '@/formats/table/spreadsheet/words'
import { translatorFor } from '@/locales/translator'
import { joined } from '@tests/support/roster-rows'
import { planOf, targetOf } from '@tests/support/roster-table'

const { say } = translatorFor('en')
const sheetsOf = ({ characters }) => characters.map(({ record }) => record.data.sheet)

/** Few values for each, so that rows often agree on some and differ on others. */
const CELLS = {
  Species: ['', 'Human', 'Sangheili', 'Vorlon'],
  Agility: ['30', '45'],
  HP: ['', '30', '12/41'],
  SP: ['', '0', '25'],
  Armour: ['', 'Marine armour', 'Golden plate'],
  Weapon: ['', 'MA5B', 'Sling'],
  Damage: ['', '15', '9'],
  Skills: ['', 'Climbing 2', 'Climbing 9'],
  Talents: ['', 'Veteran'],
}
const HEADINGS = ['Name', ...Object.keys(CELLS)]
const MODEL = Object.values(CELLS).map((values) => values[1])

/** The model with a few cells changed. */
const anyRow = fc.array(fc.tuple(fc.nat(MODEL.length - 1), fc.nat(11)), { maxLength: 2 }).map((changes) =>
  changes.reduce((cells, [at, pick]) => {
    const values = Object.values(CELLS)[at]
    return cells.with(at, values[pick % values.length])
  }, MODEL),
)

describe('rows that say the same', () => {
  it('each give what they would give alone', async () => {
    const target = await targetOf({ newId: () => `made-${crypto.randomUUID()}` })
    const plan = (rows) =>
      planOf(joined([HEADINGS, ...rows.map((it, at) => [`Figure ${at}`, ...it])]), target)
    const anonymous = (sheets) => JSON.stringify(sheets).replace(/made-[\da-f-]{36}/g, 'id')
    await fc.assert(
      fc.asyncProperty(fc.array(anyRow, { minLength: 6, maxLength: 10 }), async (rows) => {
        const alone = await Promise.all(rows.map((row) => plan([row])))
        const together = await plan(rows)
        expect(anonymous(sheetsOf(together))).toBe(anonymous(alone.flatMap(sheetsOf)))
        expect(together.problems).toHaveLength(alone.flatMap(({ problems }) => problems).length)
      }),
      { numRuns: 30 },
    )
  })

  it('share their kit, and keep their own scores', async () => {
    const [kat, jun] = sheetsOf(await planOf('Name,Agility,HP,Weapon\nKat,41,35,MA5B\nJun,52,38,MA5B'))
    expect(jun.build.items).toBe(kat.build.items)
    expect([kat, jun].map(({ build }) => build.scores.agility)).toEqual([41, 52])
  })

  it('are each counted in a warning', async () => {
    const { warnings } = await planOf('Name,Weapon\nKat,Sling\nJun,Sling\nEmile,Sling')
    expect(warnings.map(say)).toContainEqual(expect.stringMatching(/^row 2.*“Sling”.*and 2 other rows/))
  })
})

it('no two games have so many headings in common that one could be taken for the other unasked', async () => {
  const targets = await Promise.all(gamesWithTables().map((game) => targetOf({ game })))
  const spellings = ({ headings, vague = [], members = [] }) =>
    [...headings, ...vague, ...members].map(looseKey)
  for (const { game, listings } of targets) {
    const others = targets.flatMap((other) => (other.game === game ? [] : other.listings))
    for (const listing of listings) {
      const known = new Set(listing.columns.flatMap(spellings))
      for (const { columns } of others) {
        const shared = columns.filter((it) => !it.common && spellings(it).some((text) => known.has(text)))
        expect(shared.length).toBeLessThanOrEqual(MOST_SHARED_HEADINGS)
      }
    }
  }
})
