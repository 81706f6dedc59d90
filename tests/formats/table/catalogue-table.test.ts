import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { catalogueRows } from '@/formats/table/catalogue-columns'
import { reasonOf } from '@/formats/problems'
import { prepareGame } from '@/formats/matricule/record-check'
import { writeCsv } from '@/formats/table/spreadsheet/csv'
import { translatorFor } from '@/locales/translator'
import { catalogueOf } from '@/core/catalogue/pack'
import { shellWith } from '@tests/support/cli'
import { planOf, targetOf } from '@tests/support/roster-table'

const game = await prepareGame('halo')
const starter = catalogueOf([['starter', game.starterPack()]])
const target = await targetOf()
const { say } = translatorFor('en')

async function read(file) {
  const plan = await planOf(file)
  return {
    ...plan,
    planned: plan.entries,
    entries: plan.entries.map(({ entry }) => entry),
    problems: plan.problems.map(say),
    warnings: plan.warnings.map(say),
  }
}

const refusal = (file) =>
  read(file).then(
    ({ problems }) => problems.join('\n'),
    (error) => say(reasonOf(error)),
  )
const workbook = (rows) => writeXlsxFile(rows, { dateFormat: 'dd/mm/yyyy' }).toBuffer()

const ROWS = [
  [
    'Nom',
    'Catégorie',
    'Bonus',
    'Dégâts',
    'Types de dégâts',
    'Résistance',
    'RA',
    'Probabilité RA',
    'Poids (kg)',
  ],
  ['Éclateur', 'Arme de poing', '+1', '9', 'Énergétique', '6', '', '', '1,25'],
  ['Pétard', 'Arme de jet', '−2', '22', 'X, Incendiaire', '', '-1', '8/20', '0,8 kg'],
]
const joined = (delimiter, end = '\r\n') =>
  ROWS.map((row) => row.map((cell) => (cell.includes(',') ? `"${cell}"` : cell)).join(delimiter) + end).join(
    '',
  )

it.each([
  ['Windows-1252', Buffer.from(joined(';').replace('−', '-'), 'latin1')],
  ['commas and spaces', joined(', ', '\n')],
  ['UTF-16 and tabs', Buffer.from(`\ufeff${joined('\t')}`, 'utf16le')],
  ['a sep= line', `sep=|\r${joined('|', '\r')}`],
  ['a title and empty rows', `Armes, v2;;\n\n${joined(';', '\n;;;\n')}`],
  ['exponents and a total', `${joined(';').replace('"1,25"', '1.25E+00')}Total;;;31`],
  ['XLSX', await workbook(ROWS)],
])('reads weapons saved with %s', async (_, file) => {
  expect(await read(file)).toMatchObject({
    problems: [],
    entries: [
      { name: 'Éclateur', category: 'pistol', bonus: 1, feed: 'energy', resistance: 6, weight: 1.25 },
      {
        bonus: -2,
        damageTypes: ['explosive', 'incendiary'],
        feed: 'none',
        armorReduction: 1,
        armorReductionChance: 8,
        weight: 0.8,
      },
    ],
  })
})

it('corrects the entry that a row names, and only its changed figures become the user’s', async () => {
  const { entries } = await read('Name,Bonus,Damage,Range\nbr55 BATTLE rifle,3,18,')
  expect(entries).toEqual([{ ...starter.get('br55')!.entry, damage: 18, sources: { damage: 'user' } }])
})

it('says what it leaves out and what it assumes', async () => {
  const { warnings, entries } = await read('Name,Damage,Category,Weight (stone)\nPike,4,Rifle,9')
  expect(warnings).toEqual([
    'row 1, column D (Weight (stone)): unknown column, left out',
    'row 2, column A (Name): house defaults fill in what this entry omits: Damage types',
  ])
  expect(entries[0]).toMatchObject({ weight: 0, sources: { damageTypes: 'house' } })
})

it.each([
  ['Nom;Dégâts\nA;2d6', 'row 2, column B (Dégâts): “2d6” is not a whole number'],
  ['Nom;Poids\nA;1.250', '“1.250” can be read two ways'],
  ['Nom;Probabilité RA\nA;août-20', 'is a date'],
  [
    await workbook([
      ['Nom', 'Probabilité RA'],
      ['A', new Date('2020-08-01')],
    ]),
    'is a date',
  ],
  ['Nom;Mode de tir\nA;Vite', '“Vite” is not one of Single-shot'],
  ['Nom;Dégâts\n;3', 'there is no character or entry'],
  ['Nom;Dégâts\nA;3\na;4', 'same entry as row 2'],
  ['Nom;Dégâts;Damage\nA;3;4', 'another column already gives'],
  ['Nom,Poids\nA,3,4', 'row 2: more cells than headings'],
  ['Nom;Dégâts\n"A;3\nB;4', 'row 2: a quotation mark'],
  ['A;3\nB;4', 'no column gives the name'],
  [zipSync({ 'content.xml': new Uint8Array(9) }), 'the workbook cannot be read'],
])('names what is wrong in table %#', async (file, cause) => {
  expect(await refusal(file)).toContain(cause)
})

describe.each(['fr', 'en'] as const)('a table exported in %s', (language) => {
  it.each(Object.keys(game.entryKinds.schemas))('imports back unchanged: %s', async (kind) => {
    const rows = catalogueRows(target, kind, language)
    const plan = await read(writeCsv(rows, language))
    expect(plan).toMatchObject({ problems: [], warnings: [] })
    expect(plan.planned.map(({ entry, fields }) => [entry.kind, fields])).toEqual(
      rows.slice(1).map(() => [kind, []]),
    )
  })

  it('keeps awkward text as text', async () => {
    const entry = {
      ...game.entryKinds.blank('weapon', 'odd', '=1+1'),
      description: '\'+2; "a",\n "b"',
      bonus: -3,
      weight: 1.125,
    }
    const bytes = writeCsv(catalogueRows(target, 'weapon', language, [entry]), language)
    expect(Buffer.from(bytes).toString()).toContain("\r\n'=1+1")
    expect((await read(bytes)).entries).toEqual([entry])
  })
})

it('is checked by the command line, which prints what it read', async () => {
  const { run } = shellWith({
    'good.csv': 'Name,Damage\nBR55 battle rifle,18',
    'bad.csv': 'Name,Damage\nA,x',
  })
  expect(await run('check', 'good.csv')).toEqual({
    code: 0,
    error: expect.stringContaining('--game halo'),
    out: 'good.csv: valid, 1 row (Weapons)\n  ~ BR55 battle rifle · Damage 18\n',
  })
  expect(await run('check', 'bad.csv')).toMatchObject({
    code: 1,
    out: '',
    error: expect.stringContaining('bad.csv: 1 problem\n  row 2, column B'),
  })
})
