import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkRecord } from '@/formats/matricule/record-check'
import { newCharacter } from '@/core/records/records'
import { fold } from '@/core/i18n/text'
import { loadGame } from '@/core/game/registry'
import { score } from '@/games/halo/rules/characteristics'
import { nextSquadName } from '@/games/halo/rules/npcs/generate'
import { GRADES } from '@/games/halo/rules/npcs/grades'
import { NAMINGS } from '@/games/halo/rules/npcs/names'
import { templateFrom } from '@/games/halo/rules/npcs/templates'
import { VARIATIONS } from '@/games/halo/rules/npcs/variation'
import { fatePoints, hitPoints } from '@/games/halo/rules/pools'
import { mainWeapon } from '@/games/halo/rules/stat-block'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { arbitrarySheet, starter } from '@tests/support/halo'
import { generate, ready, rules, some, template } from '@tests/support/npcs'
import { strike } from '@tests/support/play'

await loadGame('halo')

const names = (npcs) => npcs.map(({ name }) => name)
const own = (sheet, fields = {}) =>
  templateFrom('own', { ...newCharacter('halo', 'campaign', sheet), ...fields })
const arbitraryOptions = fc.record({
  seed: fc.nat(999_999),
  grade: fc.constantFrom(...GRADES),
  variation: fc.constantFrom(...VARIATIONS),
  naming: fc.constantFrom(...NAMINGS),
})
const arbitraryTemplate = fc.oneof(
  fc.constantFrom(...ready.templates),
  fc
    .tuple(arbitrarySheet, fc.string({ maxLength: 200, size: 'max' }))
    .map(([sheet, name]) => own(sheet, { name })),
)

describe('whatever the template and the options', () => {
  test('NPCs are valid, unhurt, and named apart', () => {
    fc.assert(
      fc.property(arbitraryTemplate, arbitraryOptions, (from, options) => {
        const npcs = generate([{ template: from, count: 3 }], options)
        for (const data of npcs) {
          checkRecord({ id: 'npc', type: 'character', data })
          expect(data).toMatchObject({
            role: 'npc',
            sheet: { state: { hitPointsLost: 0, bleeds: 0, dead: false } },
          })
          expect(data.sheet.state.items).toEqual({})
        }
        expect(new Set(names(npcs).map(fold)).size).toBe(3)
      }),
      { numRuns: 60 },
    )
  })

  test('a seed gives the same NPCs again, and asking for more changes none of them', () => {
    fc.assert(
      fc.property(arbitraryTemplate, arbitraryOptions, (from, options) => {
        const made = (count) => generate([{ template: from, count }], options)
        expect(made(4).slice(0, 2)).toEqual(made(2))
      }),
      { numRuns: 40 },
    )
  })

  test('the MA5B does to an unggoy and a lekgolo what I.4.5 says', () => {
    fc.assert(
      fc.property(arbitraryOptions, (options) => {
        const dealt = (id, details = {}) =>
          strike({ sheet: some(id, 1, options)[0].sheet, rules }, 15, ['ballistic'], {
            location: 'torso',
            ...details,
          }).lost
        expect(['unggoy', 'unggoy-cannoneer', 'heretic-unggoy'].map((id) => dealt(id))).toEqual([6, 6, 6])
        expect([dealt('lekgolo'), dealt('lekgolo', { exposed: true })]).toEqual([0, 9])
      }),
      { numRuns: 40 },
    )
  })
})

describe('variation', () => {
  test.each([
    ['none', 0],
    ['slight', 5],
    ['wide', 12],
  ])('%s moves a score by up to %i either way', (variation, spread) => {
    const shifts = some('marine', 60, { variation }).flatMap(({ sheet }) =>
      CHARACTERISTICS.map((key) => sheet.build.scores[key] - template('marine').sheet.build.scores[key]),
    )
    expect([Math.min(...shifts), Math.max(...shifts)]).toEqual([0 - spread, spread])
  })

  test('hands out the other arms, and depends on the seed', () => {
    const made = (seed) => some('unggoy', 20, { variation: 'slight', seed })
    expect(new Set(made(1).map(({ sheet }) => mainWeapon(sheet).entry.id))).toEqual(
      new Set(['plasma-pistol', 'needler']),
    )
    expect(made(1)).not.toEqual(made(2))
  })

  test('leaves machines alike', () => {
    expect(some('ghost', 1, { variation: 'wide' })[0].sheet).toEqual(template('ghost').sheet)
  })
})

describe('grades', () => {
  const figures = ({ sheet }) => [
    score(sheet, 'dexterity').value,
    hitPoints({ sheet, rules }).max.value,
    fatePoints({ sheet, rules }).max.value,
  ]

  test.each([
    ['recruit', 30, 32],
    ['regular', 40, 40],
    ['veteran', 50, 48],
    ['elite', 60, 56],
  ])('a %s marine has Dexterity %i, %i PV and no fate', (grade, dexterity, points) => {
    expect(figures(some('marine', 1, { grade })[0])).toEqual([dexterity, points, 0])
  })

  test('follow the campaign’s tables, and say whose figure it is', () => {
    const tables = { ...rules.tables, 'npc.eliteScores': { value: 33, source: 'user' } }
    const [{ sheet }] = some('marine', 1, { grade: 'elite', rules: { ...rules, tables } })
    expect(score(sheet, 'dexterity').terms.at(-1)).toMatchObject({
      label: { en: 'Elite' },
      amount: 33,
      source: 'user',
    })
  })

  test('replace the template’s own instead of piling up', () => {
    const members = [{ template: own(some('marine', 1, { grade: 'elite' })[0].sheet), count: 1 }]
    expect(figures(generate(members, { grade: 'veteran' })[0])).toEqual([50, 48, 0])
  })

  test('train a vehicle’s crew and leave its hull alone', () => {
    expect(figures(some('warthog', 1, { grade: 'elite' })[0])).toEqual([58, 100, 0])
  })
})

describe('names', () => {
  test('numbers go on after the highest, in either language and any case', () => {
    const taken = ['Unggoy minor 2', 'UNGGOY MINEUR 7', 'Unggoy cannoneer 30', 'Unggoy minor']
    expect(names(some('unggoy', 2, { taken }))).toEqual(['Unggoy minor 8', 'Unggoy minor 9'])
    expect(names(some('unggoy', 1, { taken, language: 'fr' }))).toEqual(['Unggoy mineur 8'])
  })

  test('a numbered character, used as a template, goes on with its series', () => {
    const from = own(template('marine').sheet, {
      name: 'Marine 3',
      tags: ['act 2'],
      gmNotes: 'A spy',
      player: 'Ana',
    })
    expect(generate([{ template: from, count: 1 }], { taken: ['Marine 3'] })).toMatchObject([
      { name: 'Marine 4', tags: ['act 2'], gmNotes: 'A spy', player: '' },
    ])
  })

  test('every free name of the species is used before one comes back with a number', () => {
    const [first, ...free] = starter('unggoy').givenNames
    const made = names(some('unggoy', free.length + 1, { naming: 'names', taken: [first] }))
    expect(made.slice(0, -1).sort()).toEqual(free.toSorted())
    expect(made.at(-1)).toMatch(/^\w+ 2$/)
  })

  test('a species with no names is numbered', () => {
    expect(names(some('sentinel', 2, { naming: 'names' }))).toEqual(['Sentinel 1', 'Sentinel 2'])
  })

  test('a template listed twice makes different people', () => {
    const member = { template: template('marine'), count: 1 }
    expect(generate([member, member], { variation: 'wide' })).toEqual(
      some('marine', 2, { variation: 'wide' }),
    )
  })

  test('squads are numbered too', () => {
    expect(nextSquadName(ready.squads[0].name, [{ name: 'Lance standard 1' }], 'en')).toBe('Standard lance 2')
  })
})
