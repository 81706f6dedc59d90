import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { catalogueRows } from '@/formats/table/catalogue-columns'
import { writeCsv } from '@/formats/table/spreadsheet/csv'
import { ACTION_COSTS, PERIODS } from '@/games/halo/rules/abilities/action'
import { EFFECT_TARGETS, ROLLED_TARGETS } from '@/games/halo/rules/effect'
import { BONUS_TARGETS } from '@/games/halo/rules/abilities/bonus'
import { ITEM_KINDS } from '@/games/halo/rules/entries'
import { CHARACTERISTICS, DAMAGE_TYPES, WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'
import { blank, game, read, starter, targetWith } from './notation'

// Names that could be taken for a part of the notation, or for one another.
const AWKWARD = [
  'Search and rescue',
  'Vie ou mort',
  'Command',
  'Agility',
  'Energy',
  'free',
  'Action',
  'None',
  'Mk 2',
  'Scope on rail',
  'a, b; c',
  '6" blade',
  '(x',
  'x) y',
  '« q »',
  'Reroll: all',
  '1 per turn',
  'Aim +1',
  'Flare ×2',
  'Run if able',
  'Any of',
  'Œil',
]
const CAST = ['skill', 'talent', 'species', 'career', 'rank', 'condition', 'gear', 'weapon'].flatMap((kind) =>
  AWKWARD.map((name, at) => blank(kind, `${kind}-${at}`, name)),
)

const oneOf = (values) => fc.constantFrom(...values)
const between = (min, max) => fc.integer({ min, max })
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const listOf = (arbitrary, minLength = 0) => fc.array(arbitrary, { minLength, maxLength: 4 })
const shaped = (kind, shape) => fc.record({ kind: fc.constant(kind), ...shape })
const idOf = (...kinds) => oneOf(CAST.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id))
const words = fc.oneof(
  oneOf(AWKWARD),
  fc
    .string({ unit: oneOf([...'aé1 ,;:|()"«»“”+-×\n']), minLength: 1, maxLength: 8 })
    .filter((it) => it.trim() !== ''),
)
const SUBJECTS = {
  characteristic: oneOf(CHARACTERISTICS),
  'characteristic?': maybe(oneOf(CHARACTERISTICS)),
  'weaponCategory?': maybe(oneOf(WEAPON_CATEGORIES)),
  skill: idOf('skill'),
}
const aimed = (targets, shape) =>
  fc.oneof(
    ...targets.map((target) =>
      fc.record({
        target: fc.constant(target),
        of: SUBJECTS[EFFECT_TARGETS[target]] ?? fc.constant(undefined),
        ...shape,
      }),
    ),
  )
const flag = maybe(fc.constant(true))
const when = maybe(
  fc
    .record({
      wounded: flag,
      inMelee: flag,
      targetUnaware: flag,
      category: maybe(oneOf(WEAPON_CATEGORIES)),
      damageType: maybe(oneOf(DAMAGE_TYPES)),
    })
    .filter((it) => Object.values(it).some(Boolean)),
)
const level = oneOf(['resistant', 'immune'])
const ability = fc.oneof(
  shaped('action', {
    name: maybe(words),
    uses: between(1, 20),
    per: oneOf(PERIODS),
    cost: oneOf(ACTION_COSTS),
    heals: between(0, 9),
    recharges: between(0, 9),
    condition: maybe(idOf('condition')),
    when,
  }),
  aimed(BONUS_TARGETS, { kind: fc.constant('bonus'), amount: between(-100, 100), when }),
  aimed(ROLLED_TARGETS, { kind: fc.constant('reroll'), on: oneOf(['failure', 'better']), when }),
  shaped('extra', {
    what: oneOf(['action', 'reaction']),
    count: between(1, 3),
    when: when.filter((it) => !it?.targetUnaware),
  }),
  shaped('inflict', {
    on: oneOf(['hit', 'wound']),
    condition: idOf('condition'),
    resist: maybe(fc.record({ characteristic: oneOf(CHARACTERISTICS), difficulty: between(0, 99) })),
    when,
  }),
  shaped('resistance', { level, damageType: oneOf(DAMAGE_TYPES), when }),
  shaped('resistance', { level, condition: idOf('condition'), when }),
  shaped('rule', { name: words, text: maybe(words), when }),
)
const requirement = fc.oneof(
  shaped('score', { id: oneOf(CHARACTERISTICS), min: between(1, 100) }),
  shaped('skill', { id: idOf('skill'), min: between(1, 4) }),
  ...['talent', 'species', 'career', 'rank'].map((kind) => shaped(kind, { id: idOf(kind) })),
)
const tree = (depth) =>
  depth === 0
    ? requirement
    : fc.oneof(requirement, fc.record({ kind: oneOf(['any', 'all']), of: listOf(tree(depth - 1), 1) }))
const OWN_FIELDS = {
  talent: { prerequisites: listOf(tree(3)) },
  career: {
    kit: listOf(fc.record({ id: idOf(...ITEM_KINDS), quantity: between(0, 3), on: maybe(idOf('weapon')) })),
    talents: fc.uniqueArray(idOf('talent'), { maxLength: 3 }),
  },
  species: {
    baseScores: fc.record(Object.fromEntries(CHARACTERISTICS.map((key) => [key, between(0, 100)]))),
    givenNames: listOf(words),
    familyNames: listOf(words),
  },
}
const entry = fc.oneof(
  ...Object.entries(OWN_FIELDS).map(([kind, own]) =>
    fc
      .record({
        ...own,
        book: oneOf(['', 'Core book']),
        page: oneOf(['', '42', '4-5']),
        effects: listOf(
          aimed(Object.keys(EFFECT_TARGETS), { amount: between(-100, 100), when: maybe(words) }),
        ),
        abilities: listOf(ability),
      })
      .map((fields) => blank(kind, 'mine', 'Mine', JSON.parse(JSON.stringify(fields)))),
  ),
)

describe.each(['fr', 'en'] as const)('an export in %s', (language) => {
  const exported = (target, kind, entries?) =>
    writeCsv(catalogueRows(target, kind, language, entries), language)

  it('gives any entry back to a library that lacks it', { timeout: 120_000 }, async () => {
    const target = await targetWith(CAST)
    await fc.assert(
      fc.asyncProperty(entry, async (mine) => {
        const { entries, problems, warnings } = await read(exported(target, mine.kind, [mine]), target)
        expect({ entries, problems, warnings }).toEqual({ entries: [mine], problems: [], warnings: [] })
      }),
      { seed: 18, numRuns: 200 },
    )
  })

  it.each(Object.keys(game.entryKinds.schemas))(
    'gives the starter pack back to a library that lacks it: %s',
    async (kind) => {
      const all = game.starterPack().entries
      const inOneLanguage = (it) =>
        JSON.parse(
          JSON.stringify(it, (key, value) =>
            key === 'source' || key === 'sources' ? undefined : (value?.[language] ?? value),
          ),
        )
      const { entries, problems, warnings } = await read(
        exported(starter, kind),
        targetWith(all.filter((it) => it.kind !== kind)),
      )
      expect([problems, warnings]).toEqual([[], []])
      expect(inOneLanguage(entries)).toEqual(inOneLanguage(all.filter((it) => it.kind === kind)))
    },
  )

  it('empties a list that the starter pack fills', async () => {
    const career = game.starterPack().entries.find((it) => it.kind === 'career')
    const { entries } = await read(exported(starter, 'career', [{ ...career, kit: [], skills: [] }]))
    expect(entries).toMatchObject([{ id: career.id, kit: [], skills: [] }])
  })
})
