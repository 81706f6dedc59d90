import { describe, expect, it } from 'vitest'
import { planImport } from '@/formats/table/plan'
import { translatorFor } from '@/locales/translator'
import { refusalOf } from '@tests/support/records'
import { read } from '@tests/support/table-summary'
import { planOf, tablesOf, targetOf } from '@tests/support/roster-table'

const { say } = translatorFor('en')
const dataOf = ({ characters }) => characters.map(({ record }) => record.data)
const items = ({ sheet }) => sheet.build.items.map(({ entry, quantity }) => `${quantity} ${say(entry.name)}`)

describe('somebody’s stat block', () => {
  const forum = `[center][b]Sergent Odile Vasseur[/b][/center]
[i]Humaine, ancienne dockeuse[/i]

[u]Caractéristiques[/u]
Agilité : 42 (+4)
Dextérité : 48 (+4)
Volonté : 58

[b]PV :[/b] 31/38     [b]Destin :[/b] 2
[b]Armure :[/b] ciré renforcé (légère, +2)

[u]Armes[/u]
[list]
[*]BR55 (2 chargeurs)
[*]Harpon : +1, dégâts 17 P
[/list]
[u]Compétences[/u] : Escalade +2, Fouille +3

Elle a tenu le quai 4 pendant 3 jours.`

  it('is read from BBCode, and what is not understood is its story', async () => {
    const plan = await planOf(forum)
    const [odile] = dataOf(plan)
    const { build, state } = odile.sheet
    expect([plan.problems, odile.name, build.rank.entry.id, build.species.entry.id]).toEqual([
      [],
      'Odile Vasseur',
      'unsc-sergeant',
      'human',
    ])
    expect([
      build.scores.agility,
      build.scores.dexterity,
      build.scores.willpower,
      state.hitPointsLost,
    ]).toEqual([42, 48, 58, 7])
    expect(items(odile)).toEqual(['1 ciré renforcé', '1 BR55 battle rifle', '1 Harpon', '2 BR55 magazine'])
    expect(build.items).toMatchObject([
      { entry: { bonus: 2, armorCategory: 'light' } },
      {},
      { entry: { bonus: 1, damage: 17, damageTypes: ['piercing'] } },
      {},
    ])
    expect(build.skills.map(({ entry, level }) => [entry.id, level])).toEqual([
      ['climbing', 2],
      ['search', 3],
    ])
    expect(odile.story).toBe('Humaine, ancienne dockeuse\n\nElle a tenu le quai 4 pendant 3 jours.')
  })

  it('is one of several, in plain text or Markdown, with its scores in a line or a table', async () => {
    const text = `## Vekk, Jackal scout
| AGI | DEX | PER |
| --- | --- | --- |
| 52 | 55 | 60 |

**HP** 24. Plasma pistol, 2 plasma grenades.

Waits for 3 hours, then leaves.

## Flip (Unggoy)
AGI 25 | DEX 30 | END 33
- **Weapons:** Needler`
    const [vekk, flip] = dataOf(await planOf(text))
    expect([vekk.name, vekk.sheet.build.species.entry.id, vekk.sheet.build.scores.perception]).toEqual([
      'Vekk',
      'kig-yar',
      60,
    ])
    expect([items(vekk), vekk.story]).toEqual([
      ['1 Plasma pistol', '2 Plasma grenade'],
      'Jackal scout\n\nWaits for 3 hours, then leaves.',
    ])
    expect([flip.name, flip.sheet.build.scores.endurance, items(flip)]).toEqual(['Flip', 33, ['1 Needler']])
  })

  it('has a stated armour class pointed out, and adjusted on request', async () => {
    const target = await targetOf()
    const [table] = await tablesOf('Vekk\nDEX 55, HP 24, AC 13', target)
    const classOf = (plan) => target.game.statBlock(dataOf(plan)[0].sheet, target.rules).derived.armorClass
    const [plain, adjusted] = [
      await planImport([table], target),
      await planImport([{ ...table, adjusts: true }], target),
    ]
    // With no armour, three times the Dexterity bonus of 5.
    expect([classOf(plain), classOf(adjusted)]).toEqual([15, 13])
    expect(plain.warnings.map(say)).toContainEqual(
      expect.stringContaining('13 is stated, but the sheet gives 15'),
    )
  })

  it.each([
    [
      'figures before their labels',
      'Vekk\n52 AGI 55 DEX 24 HP',
      [{ agility: 52, dexterity: 55, hitPoints: 24 }],
    ],
    ['leaders', 'Vekk\nAgilité....52\nDextérité - 55', [{ agility: 52, dexterity: 55 }]],
    ['a pool in words', 'Vekk\nDEX 55, PV 18 sur 22', [{ hitPoints: 18, maxHitPoints: 22, story: '' }]],
    ['a maximum in brackets', 'Vekk\nDEX 55, HP 18 (max 22)', [{ hitPoints: 18, maxHitPoints: 22 }]],
    [
      'a player and a squad',
      'Vekk\nJoueur : Léa\nEscouade : Écho\nDEX 55, PV 24',
      [{ player: 'Léa', squad: 'Écho' }],
    ],
    [
      'one to a line',
      'My raiders\n- Vekk (Kig-yar): DEX 55, HP 24\n- Flip: DEX 30, HP 18',
      [
        { name: 'Vekk', species: 'kig-yar' },
        { name: 'Flip', dexterity: 30 },
      ],
    ],
    ['a greeting', 'Salut à tous\n\nVoici mon PNJ :\nVekk\nDEX 55, PV 24', [{ name: 'Vekk' }]],
    [
      'figures in its story',
      'Vekk\nDEX 55, HP 24\nHis brother has HP 30.',
      [{ hitPoints: 24, story: 'His brother has HP 30.' }],
    ],
  ])('is read with %s', async (_, text, people) => {
    expect(await read(text)).toMatchObject({ people, problems: [] })
  })

  it.each(['26.5', '1,200', '30-40', '30+5', '2d10+4'])(
    'is refused %s, and not given a part of it',
    async (value) => {
      const { people, problems } = await read(`Vekk\nAGI 52 DEX 55 HP ${value}`)
      expect([people, problems]).toEqual([[], [expect.stringContaining(`“${value}”`)]])
    },
  )

  it('takes no weight or count for an item’s figure, and keeps those words', async () => {
    const text =
      'Vekk\nDEX 55, HP 24\nArmour: vest (5 kg, +1 Stealth, +3)\nWeapons: Harpoon (range 30 m, damage 13), MA5B (32 rounds)'
    const [vekk] = (await read(text)).people
    expect(vekk.sheet.build.items).toMatchObject([
      { entry: { bonus: 3 } },
      { entry: { range: 30, damage: 13 } },
      { entry: { damage: 15 } },
    ])
    expect(vekk.story).toBe('vest (5 kg, +1 Stealth)\nMA5B (32 rounds)')
  })

  it.each([
    ['Plasma pistol\n\n', ['Plasma pistol']],
    ['Plasma pistol\n', ['Plasma pistol']],
    ['Rusty spear\n\n', []],
  ])('keeps its last line, %j, from the next one’s name', async (last, own) => {
    const { people } = await read(`Yip\nAGI 25 DEX 30\nHP 22\n${last}Zuk\nAGI 30 DEX 35\nHP 28\nNeedler`)
    expect(people).toMatchObject([
      { name: 'Yip', items: own },
      { name: 'Zuk', items: ['Needler'], story: '' },
    ])
  })

  it('has the species and the rank that are its whole name, unless it states others', async () => {
    const { people } = await read('Grunt Major\nAGI 25 DEX 30\n\nHunter\nSpecies: Human\nAGI 30 DEX 35')
    expect(people).toMatchObject([
      {
        name: 'Grunt Major',
        species: 'unggoy',
        sheet: { build: { rank: { entry: { id: 'covenant-major' } } } },
      },
      { name: 'Hunter', species: 'human' },
    ])
  })

  it.each(['Âge : 30', 'Origine : Reach'])(
    'is one of several that have a Name line, and %s',
    async (line) => {
      const block = (name, score) =>
        `Nom : ${name}\nRace : Humain\n${line}\nDEX : ${score}\nEND : 40\nUn bavard`
      for (const gap of ['\n', '\n\n'])
        expect((await read(block('Kurt', 45) + gap + block('Ada', 46))).people).toMatchObject([
          { name: 'Kurt', dexterity: 45, story: `${line}\nUn bavard` },
          { name: 'Ada', dexterity: 46, story: `${line}\nUn bavard` },
        ])
    },
  )

  it('has the figures of its last item on lines of their own', async () => {
    const { people } = await read(
      'Ada\nDEX 45 END 40\nWeapon: MA5B\nDamage: 22\nRange: 50 m\nWeapon: M6D\nDamage: 9\nArmour: Plates\nArmour bonus: 8',
    )
    expect(people[0].sheet.build.items.map(({ entry }) => entry)).toMatchObject([
      { bonus: 8 },
      { damage: 22, range: 50 },
      { damage: 9 },
    ])
  })

  it.each([
    ['DEX 40 + 5 = 45\nHP 40 (currently 22)', 22, 40],
    ['DEX 40 -> 45\nHP 40 → 28', 28, 40],
    ['DEX ~~40~~ 45\nHP ~~40~~ ~~35~~ 28', 28, 40],
    ['DEX 45\nHP ~~40~~ 44\nMental Health: 15\nShield +2', 44, 44],
  ])('has the figures that %j come to', async (text, hitPoints, maxHitPoints) => {
    expect((await read(`Ada\n${text}`)).people).toMatchObject([{ dexterity: 45, hitPoints, maxHitPoints }])
  })

  it('takes no figure from a remark on somebody else', async () => {
    const { people } = await read('Ada\nDEX 45 END 40\nRelations:\nBo Tran (brother, STR 60)')
    expect(people).toMatchObject([{ strength: 30, story: 'Relations:\nBo Tran (brother, STR 60)' }])
  })

  it('keeps a name that follows the last block closely, and has a description', async () => {
    const { people } = await read('Ada\nDEX 45 END 40\nCy Moor\n\nFormer dock worker\nDEX 30 END 42')
    expect(people[1]).toMatchObject({ name: 'Cy Moor', story: 'Former dock worker' })
  })

  it('counts its grenades after a colon, where a gun has its damage', async () => {
    const [ada] = (await read('Ada\nDEX 45 END 40\nWeapons\n- Plasma grenade: 2\n- M6D: 9')).people
    expect([ada.items, ada.sheet.build.items[1].entry.damage]).toEqual([
      ['Plasma grenade 2', 'M6D pistol'],
      9,
    ])
  })

  it('is refused when a score has a row of figures', async () => {
    const { problems } = await read('Ada\n| Strength | 30 | 5 | 35 |\n| Dexterity | 40 | +4 |')
    expect(problems).toEqual([expect.stringContaining('30 | 5 | 35')])
  })

  it.each([
    ['**~~Bo Tran~~**', 'Bo Tran', false],
    ['Sgt de la Tour', 'de la Tour', true],
    ['Sergeant Hunter', 'Hunter', true],
  ])('is titled %s', async (title, name, hasRank) => {
    const [{ sheet, ...bo }] = (await read(`${title}\nDEX 45 END 40`)).people
    expect([bo.name, !!sheet.build.rank, bo.species]).toEqual([name, hasRank, undefined])
  })

  it('takes no rank from a word of prose', async () => {
    const { people } = await read('Lt Ada Roux\nDEX 45 HP 42\n\nHer dog Rex: HP 12, AGI 60')
    expect(people.map(({ name, sheet }) => [name, !!sheet.build.rank])).toEqual([
      ['Ada Roux', true],
      ['Her dog Rex', false],
    ])
  })

  it.each([
    'Ada\nDEX [s]45[/s] 50 / END 38\nHealth: [strike]42[/strike] 30\nWeapons: [s]MA5B,[/s] Needler',
    'Ada\nDEX ~~45~~ 50, END 38\nHP ~~42~~ ~~36~~ 30\nWeapons: ~~MA5B,~~ Needler',
    'Ada\nDEX 50 END 38\nHP 30\n~~Plasma pistol~~\nNeedler',
    '## Ada\nDEX 50 END 38\n**HP:** 30\n**Weapons:** Needler'.replaceAll(' ', '\u00a0'),
  ])('is read without what is struck out, whatever its spaces: %j', async (text) => {
    expect((await read(text)).people).toMatchObject([
      { name: 'Ada', dexterity: 50, endurance: 38, hitPoints: 30, items: ['Needler'], story: '' },
    ])
  })

  it('is not found in prose', async () => {
    const prose = 'See you on Friday, at 8.\nBring dice for 3 players, and a pen, if you can.'
    expect(await refusalOf(() => planOf(prose))).toContain('this text holds no character')
  })
})
