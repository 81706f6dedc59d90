import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { planOf, targetOf } from '@tests/support/roster-table'
import { read } from '@tests/support/table-summary'

const namesIn = async (text) => (await read(text)).people.map(({ name }) => name)

describe('a row of units', () => {
  it.each([
    ['Arme;Dégâts;Poids;Portée\n;PV;g;m\nCloueuse;13;500;20', 0.5, 20],
    ['Weapon,Damage,Weight,Range\n,pts,oz,yards\nRivet gun,13,16,100', 0.4536, 91],
    ['Arme;Dégâts;Poids;Portée\n;pts de vie;en grammes;m\nCloueuse;13;300;20', 0.3, 20],
    ['Weapon,Damage (pts),Weight,Range\nRivet gun,13,2,100', 2, 100],
  ])('converts what it knows in %j', async (text, weight, range) => {
    expect((await read(text)).entries).toMatchObject([{ damage: 13, weight, range }])
  })

  it.each([',,g,squares', ',,,squares'])('takes no squares for metres under %j', async (units) => {
    const { entries, told } = await read(`Weapon,Damage,Weight,Range\n${units}\nRivet gun,13,500,7`)
    expect(entries[0].range).not.toBe(7)
    expect(told).toContain('(Range (squares)): unknown column')
  })

  it('is not a record with a size', async () => {
    expect(await namesIn(',Name,Size\n,Bob,M\n,Ann,S')).toEqual(['Bob', 'Ann'])
  })
})

describe('a row that sums up the others', () => {
  const roster = 'Name,Species,D,HP\nAda,Human,53,42\nBo,Human,43,38\n'

  it.each([
    'Median,,48,40\nMaximum,,53,42\nMinimum,,43,38\nCount,,2,2\nEcho total,,96,80',
    'Moyenne,,48,40\nMax,,53,\nMin.,,43,38\nMédiane,,48,40',
    'Max,,53,42',
    'Moy.,,48,40\nHighest,,53,42\nStd dev,,5,2\nParty avg.,,48,40',
    'HP maximum,,,42',
  ])('is left out: %j', async (rows) => {
    expect(await namesIn(roster + rows)).toEqual(['Ada', 'Bo'])
  })

  it.each(['Max,Human,53,42', 'Max,,50,40', 'Max,,53,', 'Total,,96,80\nMax,,30,30'])(
    'is not somebody called Max: %j',
    async (rows) => {
      expect(await namesIn(roster + rows)).toEqual(['Ada', 'Bo', 'Max'])
    },
  )
})

it('takes Max for a character among the others, though he is the best of them', async () => {
  expect(await namesIn('Name,D,HP\nAda,53,42\nBo,43,38\nMax,53,42\nCy,30,30')).toHaveLength(4)
})

it('takes the unit that a cell’s format shows', async () => {
  const weighing = (value, format) => [{ value: `Gun ${value}` }, { value: 13 }, { value, format }]
  const rows = [weighing(500, '0" g"'), weighing(1.125, '0.0\\ "kg"'), weighing(2, '0.00')]
  const { entries } = await read(await writeXlsxFile([['Weapon', 'Damage', 'Weight'], ...rows]).toBuffer())
  expect(entries.map(({ weight }) => weight)).toEqual([0.5, 1.125, 2])
})

it('gives a figure merged across columns to each of them', async () => {
  const rows = [
    ['Name', 'D', 'E', 'HP'],
    ['Ada', { value: 47, columnSpan: 2 }, null, 33],
  ]
  const { people } = await read(await writeXlsxFile(rows).toBuffer())
  expect(people).toMatchObject([{ dexterity: 47, endurance: 47, hitPoints: 33 }])
})

it('refuses a formula with no result in an ODS file', async () => {
  const text = (words) =>
    `<table:table-cell office:value-type="string"><text:p>${words}</text:p></table:table-cell>`
  const rows = [text('Name') + text('D'), `${text('Ada')}<table:table-cell table:formula="of:=40+7"/>`]
  const table = rows.map((it) => `<table:table-row>${it}</table:table-row>`).join('')
  const content = `<office:document-content><office:body><office:spreadsheet><table:table table:name="S">${table}</table:table></office:spreadsheet></office:body></office:document-content>`
  const mimetype = strToU8('application/vnd.oasis.opendocument.spreadsheet')
  const { problems } = await read(zipSync({ mimetype, 'content.xml': strToU8(content) }))
  expect(problems).toEqual([expect.stringMatching(/row 2, column B.*formula/)])
})

it('reads Health as HP only if it holds figures', async () => {
  expect((await read('Name,Health\nAda,33')).people).toMatchObject([{ hitPoints: 33 }])
  expect((await read('Name,HP,Health\nAda,33,Wounded')).people).toMatchObject([{ hitPoints: 33 }])
})

it.each([
  [12, 40],
  [55, 55],
])('reads %i HP left, with no maximum, as of %i', async (left, most) => {
  const { people } = await read(`Name,Species,Current HP\nAda,Human,${left}`)
  expect(people).toMatchObject([{ hitPoints: left, maxHitPoints: most }])
})

it.each(['Name,Shield,\n,Max,Current\nAda,50,20', 'Name,Shields\nAda,20/50'])(
  'reads a shield’s points in %j',
  async (text) => {
    const { build, state } = (await read(text)).people[0].sheet
    expect([build.items[0].entry.shieldPoints, state.shieldPointsLost]).toEqual([50, 30])
  },
)

it('takes the scores, not the bonuses, from two groups of the same headings', async () => {
  const { people, problems } = await read('Name,Bonuses,,Scores,\n,DEX,STR,DEX,STR\nAda,5,3,53,35')
  expect([problems, people]).toMatchObject([[], [{ dexterity: 53, strength: 35 }]])
})

it('takes a level or a quantity from the next column', async () => {
  const { people } = await read(
    'Name,Skill,Level,Item,Qty\nAda,Stealth,2,Biofoam,3\n,Search,3,Field dressing,\nBo,Climbing,,,4',
  )
  expect(people).toMatchObject([
    { skills: ['Stealth 2', 'Search 3'], items: ['Biofoam 3', 'Field dressing'] },
    { skills: ['Climbing 1'], items: [] },
  ])
})

it.each(['"Stealth, Search 2"', 'Stealth\n,Search 2'])('takes no level beside %j', async (skills) => {
  const { people } = await read(`Name,Skills,Level\nAda,${skills.replace(/\n|$/g, ',4$&')}`)
  expect(people[0].skills).toEqual(['Stealth 1', 'Search 2'])
})

it('reads a quantity in words only for what the catalogue has, and never takes damage for one', async () => {
  const { people } = await read('Name,Equipment\nBo,deux grenades à plasma; Two keys; MA5B - 15')
  expect(people[0].items).toEqual(['Plasma grenade 2', 'Two keys', 'MA5B - 15'])
})

it('keeps a ditto mark in free text, and Ditto as a name', async () => {
  const { people } = await read('Name,Notes\nAda,A pilot\nDitto,idem')
  expect(people[1]).toMatchObject({ name: 'Ditto', notes: 'idem' })
})

it('takes a ditto mark under the names for more of that record, or for its twin', async () => {
  const { people } = await read('Name,D,Skills\nGuard,40,Stealth\nidem,,Search\nidem,45,')
  expect(people).toMatchObject([
    { name: 'Guard', skills: ['Stealth 1', 'Search 1'] },
    { name: 'Guard', dexterity: 45 },
  ])
})

it('reads a ditto mark as the cell above', async () => {
  const { people } = await read('Name,Species,Squad,Weapon\nAda,Human,Echo,MA5B\nBo,"""",〃,idem\nCy,Idem,,')
  expect(people).toMatchObject([
    {},
    { species: 'human', squad: 'Echo', items: people[0].items },
    { species: 'human', squad: undefined, items: [] },
  ])
})

it.each([
  ['15,000', '15000 or 15'],
  ['1,000', '1000 or 1'],
])('offers both readings of %s', async (range, advice) => {
  const { problems } = await read(`Weapon;Damage;Range\nTube;45;${range}`)
  expect(problems).toEqual([expect.stringMatching(new RegExp(`${advice}$`))])
})

it('knows a sergeant and a lieutenant in the skirmish', async () => {
  const plan = await planOf('Nom;T;Grade\nDupont;11;Sergent\nDurand;10;Lt', targetOf({ game: 'skirmish' }))
  expect(plan.characters.map(({ record }) => record.data.sheet.profile.entry.rank)).toEqual([
    'nco',
    'officer',
  ])
})

it('numbers a heading that ends in n', async () => {
  const plan = await planOf('Name,T,Weapon,Weapon 2\nAbe,12,Sten,Luger', targetOf({ game: 'skirmish' }))
  expect(plan.characters[0].record.data.sheet.weapons.map(({ entry }) => entry.name)).toEqual([
    'Sten',
    'Luger',
  ])
})
