import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { read, talent } from './notation'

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
