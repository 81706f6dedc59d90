import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { catalogueOf } from '@/core/catalogue/pack'
import { catalogueRows } from '@/formats/table/catalogue-columns'
import { loadTarget } from '@/formats/table/games'
import { CHARACTERS } from '@/formats/table/listing'
import { writeCsv } from '@/formats/table/spreadsheet/csv'
import { ACTION_COSTS, PERIODS } from '@/games/halo/rules/abilities/action'
import { EFFECT_TARGETS, ROLLED_TARGETS } from '@/games/halo/rules/effect'
import { BONUS_TARGETS } from '@/games/halo/rules/abilities/bonus'
import { entrySchema, ITEM_KINDS } from '@/games/halo/rules/entries'
import { CHARACTERISTICS, DAMAGE_TYPES, WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'
import { translatorFor } from '@/locales/translator'
import { sequentialIds } from '@tests/support/halo'
import { planOf, tablesOf, targetOf } from '@tests/support/roster-table'

const starter = await targetOf()
const { game } = starter
const { say } = translatorFor('en')
const blank = (kind, id, name, fields = {}) =>
  entrySchema.parse({ ...game.entryKinds.blank(kind, id, name), ...fields })
const targetWith = (entries) =>
  loadTarget(
    starter.campaign,
    () => catalogueOf([['p', { game: 'halo', name: 'p', entries, tables: {} }]]),
    sequentialIds(),
    'en',
  )

async function read(file, target = targetOf()) {
  const plan = await planOf(Array.isArray(file) ? writeCsv(file, 'en') : file, target)
  return {
    ...plan,
    entries: plan.entries.map(({ entry }) => entry),
    problems: plan.problems.map(say),
    warnings: plan.warnings.map(say),
  }
}
const talent = (heading, cell) =>
  read([
    ['Talent', 'Cost', heading],
    ['Mine', 100, cell],
  ])

describe('what people type', () => {
  it.each([
    ['Effects', 'Attack (rifle) +1, AGI +5; Stealth +2 in the dark'],
    ['Effets', '+1 Attaque (Fusil)\nAgilité+5 ; Discrétion +2 (in the dark)'],
  ])('%s: %s', async (heading, cell) => {
    expect((await talent(heading, cell)).entries[0].effects).toEqual([
      { target: 'attack', of: 'rifle', amount: 1 },
      { target: 'characteristic', of: 'agility', amount: 5 },
      { target: 'skill', of: 'stealth', amount: 2, when: 'in the dark' },
    ])
  })

  it.each([
    [
      'Second wind: once per fight, free, +10 HP',
      'Second wind (1/combat, gratuite, +10 PV)',
      { kind: 'action', name: 'Second wind', uses: 1, per: 'fight', cost: 'free', heals: 10, recharges: 0 },
    ],
    [
      'Damage +2 if wounded and rifle',
      'Dégâts +2 si blessé et Arme (Fusil)',
      { kind: 'bonus', target: 'damage', amount: 2, when: { wounded: true, category: 'rifle' } },
    ],
    [
      'Reroll: Stealth',
      'Relance (Discrétion)',
      { kind: 'reroll', on: 'failure', target: 'skill', of: 'stealth' },
    ],
    [
      'Better of two: Agility tests',
      'Meilleur de deux : Tests (Agilité)',
      { kind: 'reroll', on: 'better', target: 'test', of: 'agility' },
    ],
    [
      'Extra reaction if in melee',
      'Réaction en plus si au corps à corps',
      { kind: 'extra', what: 'reaction', count: 1, when: { inMelee: true } },
    ],
    [
      'On wound: Dazed, Endurance DC 20',
      'Blessure : dazed, End 20',
      {
        kind: 'inflict',
        on: 'wound',
        condition: 'dazed',
        resist: { characteristic: 'endurance', difficulty: 20 },
      },
    ],
    [
      'Immunity: Energy',
      'Immunité : Énergétique',
      { kind: 'resistance', level: 'immune', damageType: 'energy' },
    ],
    [
      '“Homing”: no cover, ever',
      '« Homing » : no cover, ever',
      { kind: 'rule', name: 'Homing', text: 'no cover, ever' },
    ],
  ])('an ability: %s', async (english, french, ability) => {
    for (const cell of [english, french]) {
      const { entries, warnings } = await talent('Abilities', cell)
      expect([entries[0].abilities, warnings]).toEqual([[ability], []])
    }
  })

  it.each([
    'Agility 45 and Stealth 2, Sangheili or Human and Strength 50+',
    'Agilité ≥ 45; Discrétion niveau 2; Un parmi : Race (Sangheili), (Humain et Force 50)',
  ])('prerequisites: %s', async (cell) => {
    expect((await talent('Prerequisites', cell)).entries[0].prerequisites).toEqual([
      { kind: 'score', id: 'agility', min: 45 },
      { kind: 'skill', id: 'stealth', min: 2 },
      {
        kind: 'any',
        of: [
          { kind: 'species', id: 'sangheili' },
          {
            kind: 'all',
            of: [
              { kind: 'species', id: 'human' },
              { kind: 'score', id: 'strength', min: 50 },
            ],
          },
        ],
      },
    ])
  })

  it('still reads a column for each kind of prerequisite', async () => {
    const { entries } = await read(
      'Nom;Compétences requises;Required talents\nAlpha;Discrétion / Escalade;Beta\nBeta;;',
    )
    expect(entries[0].prerequisites).toEqual([
      { kind: 'skill', id: 'stealth', min: 1 },
      { kind: 'skill', id: 'climbing', min: 1 },
      { kind: 'talent', id: entries[1].id },
    ])
  })

  it('adds such a column to the full list', async () => {
    const { entries } = await read('Talent,Prerequisites,Required skills\nAlpha,Stealth 2,Climbing')
    expect(entries[0].prerequisites.map(({ id }) => id)).toEqual(['stealth', 'climbing'])
  })

  it('reads forty talents and ten careers that name one another, in any order', async () => {
    const plan = await read([
      ['Career', 'Skills', 'Talents', 'Kit', 'Book', 'Page'],
      ...Array.from({ length: 10 }, (_, at) => [
        `Path ${at}`,
        'Stealth',
        `Knack ${at * 4}`,
        'BR55, 2 plasma grenades',
        'Core',
        at + 1,
      ]),
      [],
      ['Talent', 'Cost', 'Prerequisites', 'Effects'],
      ...Array.from({ length: 40 }, (_, at) => [
        `Knack ${at}`,
        100,
        at < 39 ? `Knack ${at + 1} or Path ${at % 10}` : '',
        'Initiative +1',
      ]),
    ])
    const idOf = (name) => plan.entries.find((it) => it.name === name).id
    expect([plan.problems, plan.warnings, plan.entries.length]).toEqual([[], [], 50])
    expect(plan.entries[9]).toMatchObject({
      kind: 'career',
      book: 'Core',
      page: '10',
      talents: [idOf('Knack 36')],
      kit: [
        { id: 'br55', quantity: 1 },
        { id: 'plasma-grenade', quantity: 2 },
      ],
    })
    expect(plan.entries[10].prerequisites).toEqual([
      {
        kind: 'any',
        of: [
          { kind: 'talent', id: idOf('Knack 1') },
          { kind: 'career', id: idOf('Path 0') },
        ],
      },
    ])
  })

  it.each([
    'Species,Hit points,Fate points,AGI,CHA,DEX,END,STR,INT,PER,WIL\nSharquoi,90,1,20,10,20,60,70,10,25,30',
    'Race;PV;Destin;A;C;D;E;F;I;P;V;Règles spéciales\nSharquoi;90;1;20;10;20;60;70;10;25;30;Colosse',
    'Name,HP,Fate,Base characteristics\nSharquoi,90,1,AGI 20 CHA 10 DEX 20 END 60 STR 70 INT 10 PER 25 WIL 30',
  ])('reads a table of species with their scores: %#', async (file) => {
    expect(await read(file)).toMatchObject({
      characters: [],
      warnings: [],
      entries: [{ kind: 'species', hitPoints: 90, baseScores: { agility: 20, strength: 70, willpower: 30 } }],
    })
  })

  it('keeps an unknown special rule as text, and says so once', async () => {
    const { entries, problems, warnings } = await read(
      'Weapon;Category;Damage;Damage types;Special rules\nA;Thrown;9;X;Homing, Sticky, Massive\nB;Rifle;9;B;Homing',
    )
    expect(problems).toEqual([])
    expect(entries[0]).toMatchObject({
      sticky: true,
      traits: ['massive'],
      abilities: [{ kind: 'rule', name: 'Homing', text: '' }],
    })
    expect(warnings).toEqual([
      expect.stringContaining('row 2, column E (Special rules): “Homing” becomes a text-only rule'),
    ])
  })

  it('takes effects in plain prose for a description', async () => {
    expect((await talent('Effect', 'Never gets lost')).entries[0]).toMatchObject({
      description: 'Never gets lost',
      effects: [],
    })
  })
})

describe('a slip', () => {
  it.each([
    [
      'Effects',
      'Stelth +2',
      '“Stelth” is not a skill of the library, a characteristic or one of these figures: Every test',
    ],
    ['Effects', 'Stealth 2', '“Stealth 2” is not understood; expected a figure and a signed amount'],
    ['Effects', 'Attack +1 Damage +2', 'with a semicolon between two effects'],
    ['Effects', 'Attack (bow) +1', '“bow” is not one of Melee'],
    ['Effects', 'Soak +200', 'from −100 to 100'],
    [
      'Prerequisites',
      'Agility 45 or Duelist of old',
      '“Duelist of old” is not understood; expected a score such as',
    ],
    ['Prerequisites', 'Stealth 7', 'from 1 to 4'],
    ['Prerequisites', `${'Any of ('.repeat(4)}Stealth))))`, 'nested 3 deep at most'],
  ])('is refused with its cell and what was expected: %s, %s', async (heading, cell, cause) => {
    const { problems, entries } = await talent(heading, cell)
    expect(entries).toEqual([])
    expect(problems).toEqual([expect.stringContaining(`row 2, column C (${heading}): `)])
    expect(problems[0]).toContain(cause)
  })

  it.each([
    ['Resistance (Cold)', 'expected a damage type or a condition'],
    ['Dash: 1 per day', 'per turn, per fight, per rest, per mission'],
    ['Attack +1 if hungry', '“hungry” is not understood'],
    ['Extra action if target unaware', 'no target to catch unaware'],
  ])('in an ability leaves it as text, with the cause: %s', async (cell, cause) => {
    const { entries, warnings } = await talent('Abilities', cell)
    expect(entries[0].abilities).toMatchObject([{ kind: 'rule' }])
    expect(warnings).toEqual([expect.stringContaining(cause)])
  })

  it('is pointed out to the rows that name its entry', async () => {
    const { warnings } = await read('Talent,Cost,Prerequisites\nAlpha,10,Beta\nBeta,lots,')
    expect(warnings).toEqual([
      expect.stringContaining('row 2, column C (Prerequisites): this entry names “Beta”'),
    ])
  })
})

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

it.each(['docs/guides/codex.md', 'docs/fr/guides/codex.md'])('reads the examples of %s', async (path) => {
  const guide = readFileSync(path, 'utf8')
  const example = await read(guide.split('```')[1].replace('csv\n', ''))
  expect([example.problems, example.warnings, example.entries.length]).toEqual([[], [], 3])
  const section = guide.split(/^### /m)[1]
  const rows = section.split('\n').filter((line) => /^\|.*`/.test(line))
  const cells = rows.flatMap((line) =>
    [
      ...line
        .split('`. ')[0]
        .concat('`')
        .matchAll(/`([^`|]+)`/g),
    ].map(([, it]) => it),
  )
  const { entries, warnings } = await talent('Abilities', cells.join('; '))
  expect([entries[0].abilities.length, warnings]).toEqual([13, []])
})

describe('a table that meets the starter pack', () => {
  it.each([
    'Name,Strength,Agility,Endurance,HP\nUnggoy,20,25,30,22\nSangheili,60,40,50,55',
    'Name,Strength,Agility,HP,Book,Page\nBoss,70,30,90,Core,12\nGuard,40,30,40,Core,13',
    'Name,Strength,Agility,HP,Special rules\nBoss,70,30,90,Homing\nGuard,40,30,40,',
  ])('reads names with scores as characters: %#', async (file) => {
    const { characters, entries } = await read(file)
    expect([characters.length, entries]).toEqual([2, []])
  })

  it('takes no species from a roster whose names have an unknown heading', async () => {
    const [table] = await tablesOf('Who,Species,D,HP\nLea,Squid,40,40\nZed,Grunt,41,20', starter)
    expect(table.kind).toBe(CHARACTERS)
  })

  it('corrects an ability from Special rules, and never adds it twice', async () => {
    const { entries } = await read('Career,Special rules\nGuerrilla,Damage +3 if target unaware')
    expect(entries[0].abilities.filter(({ target }) => target === 'damage')).toMatchObject([{ amount: 3 }])
    const needler = await read('Weapon,Special rules\nNeedler,Homing')
    expect(needler.entries[0].abilities).toEqual(starter.catalogue.get('needler').entry.abilities)
  })

  it('reads a list after a reroll or an immunity, and a circumstance with no “if”', async () => {
    const cell = 'Relance : Discrétion, Fouille si blessé; Immunity: Energy, Burning; Damage +2 in melee'
    const { entries, warnings } = await talent('Abilities', cell)
    expect(warnings).toEqual([])
    expect(entries[0].abilities).toMatchObject([
      { kind: 'reroll', of: 'stealth', when: { wounded: true } },
      { kind: 'reroll', of: 'search', when: { wounded: true } },
      { kind: 'resistance', damageType: 'energy' },
      { kind: 'resistance', condition: 'burning' },
      { kind: 'bonus', amount: 2, when: { inMelee: true } },
    ])
  })

  it('reads a circumstance in the feminine', async () => {
    const { entries, warnings } = await talent('Capacités', 'Dégâts +2 si blessée')
    expect([entries[0].abilities[0].when, warnings]).toEqual([{ wounded: true }, []])
  })

  it('replaces a hidden entry, keeping only its role and the book’s figures', async () => {
    const hidden = { kinds: ['talent', 'condition', 'weapon'], entries: {} }
    const target = targetOf({ campaign: { ...starter.campaign, data: { ...starter.campaign.data, hidden } } })
    const talents = await read('Talent,Cost,Book\nSecond wind,100,Core\nSharpshooter,200,Core', target)
    const bare = { source: 'user', effects: [], abilities: [], prerequisites: [] }
    expect(talents.entries).toMatchObject([
      { id: 'second-wind', ...bare },
      { id: 'sharpshooter', ...bare },
    ])

    const conditions = await read('Condition,Rounds,Book\nBurning,2,Core', target)
    expect(conditions.entries).toMatchObject([{ id: 'burning', status: 'burning', rounds: 2, effects: [] }])
    const weapons = await read('Weapon,Category,Book\nEnergy sword,Melee,Core', target)
    expect(weapons.entries).toMatchObject([{ multiplier: 3, sources: { multiplier: 'book:I.5.1' } }])
  })
})
