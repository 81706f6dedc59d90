import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { translatorFor } from '@/locales/translator'
import { planOf } from '@tests/support/roster-table'

const { say } = translatorFor('en')
const over = (rowSpan, value) => ({ value, rowSpan })
const workbook = (...sheets) =>
  writeXlsxFile(sheets.map((data, at) => ({ sheet: `S${at}`, data }))).toBuffer()
const scores = ({ characters }) =>
  characters.map(({ record: { data } }) => [data.name, data.sheet.build.scores.dexterity])

/** A workbook whose cell B2 is this XML, under the heading D. */
async function withCell(cell, after = '') {
  const parts = unzipSync(
    await workbook([
      ['Name', 'D'],
      ['Ann', 1],
      ['Bob', 2],
    ]),
  )
  const path = 'xl/worksheets/sheet1.xml'
  const xml = strFromU8(parts[path])
    .replace(/<c r="B2".*?<\/c>/, cell)
    .replace('</sheetData>', `$&${after}`)
  return zipSync({ ...parts, [path]: strToU8(xml) })
}

describe('merged cells', () => {
  it('give their value to each of their rows, on their own worksheet alone', async () => {
    const plan = await planOf(
      await workbook(
        [
          ['Squad', 'Name', 'D'],
          ['Kilo', 'Ann', 47],
          [null, 'Bob', null],
        ],
        [
          ['Squad', 'Name', 'D'],
          [over(3, 'Bravo'), 'Cy', over(3, 52)],
          [null, null, null],
          [null, 'Di', null],
        ],
      ),
    )
    const squadOf = ({ record }) =>
      plan.campaign.data.squads.find(({ id }) => id === record.data.squadId)?.name
    expect(plan.problems).toEqual([])
    expect(plan.characters.map(squadOf)).toEqual(['Kilo', undefined, 'Bravo', 'Bravo'])
    expect(scores(plan)).toEqual([
      ['Ann', 47],
      ['Bob', 30],
      ['Cy', 52],
      ['Di', 52],
    ])
  })

  it('can make headings of two rows', async () => {
    const plan = await planOf(
      await workbook([
        [over(2, 'Name'), { value: 'Scores', columnSpan: 2 }, null],
        [null, 'A', 'D'],
        ['Ann', 40, 47],
      ]),
    )
    expect([plan.problems, scores(plan)]).toEqual([[], [['Ann', 47]]])
  })

  it('do not make two characters of one name', async () => {
    const plan = await planOf(
      await workbook([
        ['Name', 'D', 'Weapon'],
        [over(2, 'Ann'), 47, 'MA5B'],
        [null, null, 'M6D'],
      ]),
    )
    expect([plan.problems, scores(plan)]).toEqual([[], [['Ann', 47]]])
    expect(plan.characters[0].record.data.sheet.build.items).toHaveLength(2)
  })

  it('are refused when they overlap without end', async () => {
    const merges = `<mergeCells>${'<mergeCell ref="A2:A9999999"/>'.repeat(50)}</mergeCells>`
    await expect(planOf(await withCell('', merges))).rejects.toMatchObject({
      reason: { key: 'spreadsheet.badWorkbook' },
    })
  })
})

describe('a formula', () => {
  it.each([
    '<c r="B2"><f>40+7</f></c>',
    '<c r="B2"><f>40+7</f><v></v></c>',
    '<c r="B2" t="n"><f t="shared" si="0"/><v /></c>',
  ])('without its result is no empty cell: %s', async (cell) => {
    expect((await planOf(await withCell(cell))).problems.map(say)).toEqual([
      expect.stringContaining('row 2, column B (D): the formula’s result is missing'),
    ])
  })

  it.each([
    ['<c r="B2"><f>40+7</f><v>47</v></c>', 47],
    ['<c r="B2" t="str"><f>""</f><v></v></c>', 30],
  ])('gives its saved result: %s', async (cell, dexterity) => {
    const plan = await planOf(await withCell(cell))
    expect([plan.problems, scores(plan)[0]]).toEqual([[], ['Ann', dexterity]])
  })
})

it.each([
  ['Name,D,Skills,Notes\nAnn,47,Climbing 2, Search 1,\nBob,40,,', 'row 2: 5 cells for 4 columns'],
  ['Name,A,D,Notes\nAnn,40,47,\nBob,47,\nCy,47,', /^row 3: 3 cells for 4 columns.*1 other row/],
  ['Name,D\nBravo,\nAnn,47', 'row 2, column A (Name): “Bravo” is alone in its row'],
  ['Name,D\nAnn,47\nAverage,47', 'row 3: a total or a footer'],
])('warns of a row that may not be what it seems in %j', async (file, warning) => {
  expect((await planOf(file)).warnings.map(say)).toContainEqual(
    typeof warning === 'string' ? expect.stringContaining(warning) : expect.stringMatching(warning),
  )
})

it('takes a plain list of names for what it is', async () => {
  expect((await planOf('Name\nAnn\nBob')).warnings.map(say)).toEqual([expect.stringContaining('nothing for')])
})

it.each(['TOTAL PV;;75', 'Total des PV;;', 'PV total;;9'])(
  'leaves out %s, whose sum cannot be checked',
  async (row) => {
    const { characters } = await planOf(`Nom;Race;PV\nAda;Humain;35/40\nTotal Echo;Humain;30/35\n${row}`)
    expect(characters.map(({ record }) => record.data.name)).toEqual(['Ada', 'Total Echo'])
  },
)

it('takes the bold off a Markdown table, and leaves the stars of any other', async () => {
  const namesIn = async (text) => (await planOf(text)).characters.map(({ record }) => record.data.name)
  expect(await namesIn('| **Name** | HP |\n|---|---|\n| **Ada** Voss | **30** |\n| __Bo__ | 31 |')).toEqual([
    'Ada Voss',
    'Bo',
  ])
  expect(await namesIn('Name,HP\n**Ada**,30')).toEqual(['**Ada**'])
})
