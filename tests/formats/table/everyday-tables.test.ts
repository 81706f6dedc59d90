import { describe, expect, it } from 'vitest'
import { planOf, targetOf } from '@tests/support/roster-table'
import { read } from '@tests/support/table-summary'

const namesIn = async (text) => (await read(text)).people.map(({ name }) => name)

describe('a row of units', () => {
  it.each([
    ['Arme;Dégâts;Poids;Portée\n;PV;g;m\nCloueuse;13;500;20', 0.5, 20],
    ['Weapon,Damage,Weight,Range\n,pts,oz,yards\nRivet gun,13,16,100', 0.4536, 91],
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

it('takes no level for a whole list of skills', async () => {
  const { people } = await read('Name,Skills,Level\nAda,"Stealth, Search 2",4')
  expect(people[0].skills).toEqual(['Stealth 1', 'Search 2'])
})

it('reads a quantity after a colon or a dash, or in words, only for what the catalogue has', async () => {
  const { people } = await read(
    'Name,Equipment\nBo,Biofoam: 2; Frag grenades - 3; deux grenades à plasma; Key - 4',
  )
  expect(people[0].items).toEqual(['Biofoam 2', 'M9 fragmentation grenade 3', 'Plasma grenade 2', 'Key - 4'])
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
