// Tables as people keep them.
import { readFileSync } from 'node:fs'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { writeOds } from 'hucre/ods'
import { describe, expect, it } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { listingOf } from '@/formats/table/listing'
import { planImport } from '@/formats/table/plan'
import { withCell, withKey, withMeaning, withTick } from '@/formats/table/table'
import { tablesOf, targetOf } from '@tests/support/roster-table'
import { read, summary } from '@tests/support/table-summary'

const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer()

it('reads a unit that a heading spells out, and a characteristic by its abbreviation', async () => {
  expect((await read('Arme;Dégâts;Poids en g\nCloueuse;13;500')).entries).toMatchObject([{ weight: 0.5 }])
  expect((await read('Skill,Characteristic\nCooking,INT')).entries).toMatchObject([
    { characteristic: 'intelligence' },
  ])
})

describe('characters', () => {
  it.each([
    [
      'one to a column',
      'Nom;Léa;Max\nRace;Humain;Unggoy\nDextérité;53;43',
      [
        { name: 'Léa', dexterity: 53 },
        { name: 'Max', species: 'unggoy' },
      ],
    ],
    [
      'headings on two rows',
      'Nom;Caractéristiques;;PV\n;A;D;\nLéa;41;53;42',
      [{ agility: 41, dexterity: 53, hitPoints: 42 }],
    ],
    [
      'headings in groups',
      ';Arme;;Armure;\nNom;Nom;Dégâts;Nom;Bonus\nLéa;Cloueuse;13;Gilet;3',
      [{ name: 'Léa', items: ['Gilet', 'Cloueuse'], armorClass: 6 }],
    ],
    [
      'repeated headings',
      'Name,Weapon,Damage,Weapon,Damage\nLea,MA5B,15,M6D,14',
      [{ items: ['MA5B assault rifle', 'M6D pistol'] }],
    ],
    [
      'section titles',
      'Name,D,Extra\nREBELS,,a\nLea,53,b\nUNSC,,\nMax,43,',
      [
        { name: 'Lea', squad: 'Rebels' },
        { name: 'Max', squad: 'UNSC' },
      ],
    ],
    [
      'totals and averages',
      'Nom;D;PV\nLéa;50;40\nMax;40;30\nMoyenne du groupe;45;35\nTotal Écho;90;70',
      [{ name: 'Léa' }, { name: 'Max' }],
    ],
    [
      'somebody called Total',
      'Name,D,HP\nLea,50,40\nTotal Eclipse,33,21',
      [{ name: 'Lea' }, { name: 'Total Eclipse' }],
    ],
    [
      'filler and comments',
      '#,Name,D,Dead?\n1,Lea,53,FALSE\n// to do,,,\n2,,,FALSE\n3,,47,FALSE',
      [{ name: 'Lea' }],
    ],
    [
      'a continued row',
      'Name,D,Weapon,Skills\nLea,53,MA5B,Stealth 2\n,,M6D,Search 1',
      [{ items: ['MA5B assault rifle', 'M6D pistol'], skills: ['Stealth 2', 'Search 1'] }],
    ],
    [
      'a second table in another order',
      'Name,Notes,GM notes\nAnn,Tall,A spy\n\nNAME,GM notes,Notes\nBob,A traitor,Short',
      [{ notes: 'Tall' }, { notes: 'Short', gmNotes: 'A traitor' }],
    ],
    [
      'tables side by side',
      'Name,D,,Name,HP\nLea,53,,Max,31',
      [
        { name: 'Lea', dexterity: 53 },
        { name: 'Max', hitPoints: 31 },
      ],
    ],
    [
      'current and maximum under one heading',
      'Nom;PV;;PB;\n;Actuels;Max;Actuels;Max\nLéa;12;20;3;10',
      [{ hitPoints: 12, maxHitPoints: 20, sheet: { state: { shieldPointsLost: 7 } } }],
    ],
    ['a maximum beside its pool', 'Name,HP,Max\nLea,12,20', [{ hitPoints: 12, maxHitPoints: 20 }]],
    [
      'a bonus and a score under one heading',
      'Name,DEX,,END,\n,Bonus,Score,Bonus,Score\nLea,5,53,4,41',
      [{ dexterity: 53, endurance: 41 }],
    ],
    ['people called Max', 'Name,Player\nMax,Max\nLea,Zoe', [{ name: 'Max', player: 'Max' }, { name: 'Lea' }]],
    ['an empty corner above the names', ',D,HP\nLea,53,42', [{ name: 'Lea', dexterity: 53 }]],
    [
      'an empty corner beside the names',
      ';Léa;Zoé\nRace;Humain;Unggoy\nDEX;53;43\nPV;42;20',
      [
        { name: 'Léa', dexterity: 53 },
        { name: 'Zoé', species: 'unggoy' },
      ],
    ],
    [
      'the name of something else first',
      'Faction name,Soldier name,D,E,HP\nUNSC,Lea,53,41,30',
      [{ name: 'Lea' }],
    ],
    ['first and last names', 'First name,Last name,D\nLea,Roux,53', [{ name: 'Lea Roux' }]],
    ['a word for the name', 'PNJ;D\nLéa;53', [{ name: 'Léa' }]],
    [
      'current and maximum',
      'Nom;PV;PV max\nLéa;12;42\nMax;35/40;',
      [
        { hitPoints: 12, maxHitPoints: 42 },
        { hitPoints: 35, maxHitPoints: 40 },
      ],
    ],
    [
      'a column for each skill',
      'Nom;Discrétion;Fouille;Nyctalope;Talent 1\nLéa;2;0;x;Main sûre',
      [{ skills: ['Stealth 2'], talents: ['Night eyes', 'Steady aim'] }],
    ],
    [
      'nothing given',
      'Nom;D;PB;Armure;Talents;Escouade;Joueur\nSans;N/A;aucun;Aucune;aucun;None;n/a',
      [{ name: 'Sans', items: [], talents: [], squad: undefined, role: 'npc' }],
    ],
    [
      'scores with more to them',
      'Name,D,E,HP\nLea,45 (+4),38%,40 PV',
      [{ dexterity: 45, endurance: 38, hitPoints: 40 }],
    ],
    [
      'everyday names and quantities',
      'Name,Species,Weapon,Equipment\nYip,Grognard,pistol / Needler,2 plasma grenades + Biofoam x 3',
      [{ species: 'unggoy', items: ['M6D pistol', 'Needler', 'Plasma grenade 2', 'Biofoam 3'] }],
    ],
    ['a job for a role', 'Name,Role,D\nLea,Baker,53', [{ career: 'Baker', role: 'npc' }]],
  ])('are read with %s', async (_, file, people) => {
    expect(await read(file)).toMatchObject({ people, problems: [] })
  })

  it.each([
    ['Name,D\nA,+4', 'looks like a bonus'],
    ['Name,D\nA,45 (+5)', 'a score of 45 gives +4'],
    ['Name,HP\nA,45/40', '45 is more than the maximum of 40'],
    ['Name,Weapon,Damage\nA,MA5B,2d10+5', 'not dice'],
    ['Name,Ann,Bob\nSpecies,Human,Human\nD,40,lots', 'row 3, column C (D)'],
  ])('are refused for %j', async (file, cause) => {
    expect((await read(file)).problems).toEqual([expect.stringContaining(cause)])
  })

  it.each([
    ['Name,A,D\nA,4,5', 'look like bonuses'],
    ['Name,D\nA,40\na,50', 'row 3, column A (Name): an earlier row has the same name'],
    ['Name,Species\nA,Elite', '“Elite” is read as Sangheili'],
    ['Name,Type,HP\nA,Human,30', 'column B (Type): read as “Species”'],
    ['Name,D,AC\nA,40,15', '(AC): 15 is stated, but the sheet gives 12'],
  ])('come with a word on %j', async (file, told) => {
    expect((await read(file)).told).toContain(told)
  })
})

describe('entries', () => {
  it.each([
    [
      'the kind’s own word',
      'Arme;Dégâts\nCloueuse;12 P',
      [{ kind: 'weapon', name: 'Cloueuse', damage: 12, damageTypes: ['piercing'] }],
    ],
    ['a row of units', 'Name,Damage,Weight,Range\n,,g,ft\nSling,4,500,100', [{ weight: 0.5, range: 30 }]],
    [
      'units in cells and headings',
      'Name,Damage,Weight (lb)\nSling,4,10\nPike,9,500 g',
      [{ weight: 4.5359 }, { weight: 0.5 }],
    ],
    [
      'a category as a title',
      'Name,Damage,Range\nHANDGUNS,,\nSling,4,10',
      [{ name: 'Sling', category: 'pistol' }],
    ],
    ['a column headed Type', 'Nom;Type;Dégâts\nCloueuse;Pistolet;13', [{ category: 'pistol' }]],
    ['row numbers', 'ID,Name,Damage\n1,Sling,4', [{ id: 'id-1' }]],
    [
      'a known name',
      'Name,Bonus,Weight\nDock vest,3,4\nMarine armour,7,12',
      [{ kind: 'armor' }, { id: 'marine-armor', bonus: 7 }],
    ],
    [
      'mixed kinds',
      'Nom;Type;Bonus;Poids\nFronde;Arme;2;1\nGilet;Armure;3;4\nCorde;Matériel;;1',
      [{ kind: 'weapon' }, { kind: 'armor', bonus: 3 }, { kind: 'gear' }],
    ],
    [
      'two tables',
      'Name,Damage\nSling,4\n\nArmour,Armour category,Bonus\nVest,Light,3',
      [{ kind: 'weapon' }, { kind: 'armor', armorCategory: 'light' }],
    ],
    [
      'one to a column',
      'Name,Sling,Pike\nDamage,4,9\nRange,20,2',
      [
        { name: 'Sling', damage: 4 },
        { name: 'Pike', range: 2 },
      ],
    ],
  ])('are read with %s', async (_, file, entries) => {
    expect(await read(file)).toMatchObject({ entries, people: [], problems: [] })
  })

  it('leave the kind in doubt when several fit, unless the file is named after one', async () => {
    const rivals = async (name) =>
      (await tablesOf('Name,Bonus,Weight\nThing,3,4', await targetOf(), { name }))[0].rivals
    expect([await rivals('list'), await rivals('armures')]).toEqual([['armor', 'weapon'], []])
  })
})

describe('a workbook', () => {
  const roster = [
    ['Name', 'D'],
    ['Lea', 53],
  ]

  it('may give a sheet to each character, named or not', async () => {
    const file = await workbook({
      One: [
        ['Name', 'Lea'],
        ['D', 53],
        ['HP', 42],
      ],
      Max: [
        ['Dexterity', 43],
        ['HP', 38],
      ],
    })
    expect((await read(file)).people).toMatchObject([
      { name: 'Lea', dexterity: 53 },
      { name: 'Max', hitPoints: 38 },
    ])
  })

  it('leaves a sheet that is hidden, or no roster, and says so', async () => {
    const parts = unzipSync(
      await workbook({
        Crew: roster,
        Planets: [
          ['Name', 'Notes'],
          ['Kestrel', 'ice'],
        ],
        Secret: roster,
      }),
    )
    parts['xl/workbook.xml'] = strToU8(
      strFromU8(parts['xl/workbook.xml']).replace('name="Secret"', '$& state="hidden"'),
    )
    const { people, told } = await read(zipSync(parts))
    expect(people).toHaveLength(1)
    expect(told).toMatch(/“Planets” is not imported\n.*“Secret” is hidden/)
  })

  it('may have a chart sheet, and a formatted cell in its last row', async () => {
    const parts = unzipSync(await workbook({ Crew: roster }))
    const add = (name, end, xml) => (parts[name] = strToU8(strFromU8(parts[name]).replace(end, xml + end)))
    const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet'
    add('xl/workbook.xml', '</sheets>', '<sheet name="Chart" sheetId="9" r:id="rId99"/>')
    add(
      'xl/_rels/workbook.xml.rels',
      '</Relationships>',
      `<Relationship Id="rId99" Type="${type}" Target="chartsheets/sheet1.xml"/>`,
    )
    delete parts['_rels/.rels']
    add('xl/worksheets/sheet1.xml', '</sheetData>', '<row r="1048576"><c r="A1048576" s="0"/></row>')
    expect(await read(zipSync(parts))).toMatchObject({ people: [{ name: 'Lea' }], problems: [] })
  })

  it('may be an ODS file, with a heading row that repeats and a million styled rows', async () => {
    const parts = unzipSync(await writeOds({ sheets: [{ name: 'Crew', rows: roster }] }))
    const styled =
      '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:style-name="a" table:number-columns-repeated="1024"/></table:table-row>'
    const xml = strFromU8(parts['content.xml'])
      .replace(
        /<table:table-row[ >].*?<\/table:table-row>/s,
        '<table:table-header-rows>$&</table:table-header-rows>',
      )
      .replace('</table:table>', `${styled}$&`)
    expect((await read(zipSync({ ...parts, 'content.xml': strToU8(xml) }))).people).toMatchObject([
      { name: 'Lea', dexterity: 53 },
    ])
  })

  it('may be an XLS file, with a hidden sheet', async () => {
    const { people, told } = await read(readFileSync('tests/formats/table/crew.xls'))
    expect([people, told]).toMatchObject([
      [{ name: 'Léa', dexterity: 53 }],
      expect.stringContaining('“Secret” is hidden'),
    ])
  })

  it('gives its characters the weapons that it lists, if both sheets are ticked', async () => {
    const target = await targetOf()
    const file = await workbook({
      Crew: [
        ['Name', 'D', 'Weapon'],
        ['Lea', 53, 'Sling'],
      ],
      Arms: [
        ['Name', 'Damage'],
        ['Sling', 4],
      ],
    })
    const tables = (await tablesOf(file, target)).map((it) => ({ ...it, included: true }))
    const { characters } = await planImport(tables, target)
    expect(characters[0].record.data.sheet.build.items).toMatchObject([
      { origin: { packId: 'own' }, entry: { damage: 4 } },
    ])
  })
})

it('lets the user mend a cell, give a value its meaning, keep a column as notes, and tick rows', async () => {
  const target = await targetOf()
  const [found] = await tablesOf(
    'Name,Species,D,Mood\nLea,Squid,lots,sad\nMax,Squid,40,\nZed,,41,\nTotal,,81,',
    target,
  )
  const before = await planImport([found], target)
  expect([summary(before).people.map(({ name }) => name), before.blockers]).toEqual([['Max', 'Zed'], []])
  expect(before.unknowns).toMatchObject([{ column: { key: 'species' }, value: 'Squid' }])

  const mended = withMeaning(withCell(found, 1, 2, '53'), 'species', 'Squid', 'sangheili')
  const table = withTick(
    withTick(withKey(mended, listingOf(target.listings, 'character'), 3, 'notes'), 3, false),
    4,
    true,
  )
  expect(summary(await planImport([table], target)).people).toMatchObject([
    { name: 'Lea', dexterity: 53, species: 'sangheili', notes: 'Mood: sad' },
    { name: 'Max', species: 'sangheili' },
    { name: 'Total' },
  ])
})
