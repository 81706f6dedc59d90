import { existsSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { shellWith } from '@tests/support/cli'
import { fixture } from '@tests/support/files'
import { asFrenchExcel, joined, ROSTER_ROWS } from '@tests/support/roster-rows'

const weapons = [
  ['Name', 'Damage', 'Damage types'],
  ['Sling', '4', 'Blunt'],
]
const [headings, ...body] = ROSTER_ROWS
const files = {
  'clean.csv': joined(ROSTER_ROWS),
  'excel.csv': asFrenchExcel(),
  'book.xlsx': await writeXlsxFile([
    { sheet: 'UNSC', data: [headings, ...body.slice(0, 3)] },
    { sheet: 'Arms', data: weapons },
    { sheet: 'Covenant', data: [headings, ...body.slice(3)] },
  ]).toBuffer(),
  'weapons.csv': joined(weapons),
  'secret.csv': 'Name,D,GM notes\nAnn,47,A traitor',
  'bad.csv': 'Name,D,E\nAnn,lots,200',
  'party.matricule': fixture('characters.matricule'),
}

it('shows, checks and prints the same roster from CSV and from every worksheet of a workbook', async () => {
  const { run } = shellWith(files)
  const { out } = await run('show', 'clean.csv', '--json')
  expect(JSON.parse(out).map(({ derived }) => derived.armorClass)).toEqual([10, 13, 9, 15, 12])
  expect(await run('show', 'excel.csv', '--json')).toMatchObject({ code: 0, out })
  expect(await run('show', 'book.xlsx', '--json')).toEqual({
    code: 0,
    out,
    error: expect.stringContaining('sheet “Arms” is not imported'),
  })
  expect((await run('check', 'excel.csv')).out).toBe('excel.csv: valid, 5 characters\n')
  expect((await run('pdf', 'secret.csv', '-o', 'a.pdf')).out).toMatch(/^a.pdf: \d pages?\n$/)
})

it('converts there and back without changing a figure', async () => {
  const { run } = shellWith(files)
  expect((await run('convert', 'excel.csv', '-o', 'a.matricule')).out).toBe('a.matricule: 5 characters\n')
  expect(await run('convert', 'a.matricule', '-o', 'b.CSV', '--lang', 'fr')).toMatchObject({
    code: 0,
    error: '',
  })
  expect((await run('show', 'b.CSV')).out).toBe((await run('show', 'clean.csv')).out)
  expect((await run('convert', 'party.matricule', '-o', 'c.csv')).error).toContain(
    'not in the table. Portrait',
  )
  await run('convert', 'weapons.csv', '-o', 'pack.matricule')
  expect((await run('check', 'pack.matricule')).out).toContain('weapons: 1 entry')
})

it.each(['a.csv', 'a.matricule'])('writes GM notes to %s only if asked', async (name) => {
  const { run, path } = shellWith(files)
  expect((await run('convert', 'secret.csv', '-o', name)).error).toContain('--gm-notes')
  expect(readFileSync(path(name), 'utf8')).not.toContain('traitor')
  await run('convert', 'secret.csv', '-o', name, '--gm-notes')
  expect(readFileSync(path(name), 'utf8')).toContain('traitor')
})

it.each([
  ['bad.csv', 'out.csv', /bad.csv: 2 problems\n {2}row 2, column B \(D\).*\n {2}row 2, column C \(E\)/],
  ['weapons.csv', 'out.csv', /weapons.csv: this table looks like a catalogue/],
  ['clean.csv', 'out.xlsx', /out.xlsx: the name must end in/],
  ['clean.csv', 'clean.csv', /would overwrite the input/],
])('refuses to convert %s to %s', async (file, output, error) => {
  const { run, path } = shellWith(files)
  expect(await run('convert', file, '-o', output)).toEqual({
    code: 1,
    out: '',
    error: expect.stringMatching(error),
  })
  expect(existsSync(path(output))).toBe(output in files)
})

it('lists what a table holds as JSON, and takes the user’s word for its kind', async () => {
  const { run } = shellWith({ 'list.csv': 'Name,Bonus,Weight\nThing,3,4', ...files })
  const json = async (...args) => JSON.parse((await run('check', ...args, '--json')).out)
  expect((await json('list.csv')).warnings).toContainEqual(
    expect.stringContaining('--kind can say armor, weapon'),
  )
  expect((await json('list.csv', '--kind', 'armor')).entries).toEqual([{ kind: 'armor', name: 'Thing' }])
  expect(await json('secret.csv')).toMatchObject({
    characters: [{ name: 'Ann', game: 'halo' }],
    entries: [],
    maps: [],
  })
  expect((await run('check', 'list.csv', '--kind', 'hat')).error).toContain(
    '--kind hat is not one of character',
  )
})

it('writes stat blocks, reads them back, and writes over no other text', async () => {
  const { run } = shellWith({ 'notes.md': '# My campaign\n\nNothing here.', ...files })
  for (let times = 0; times < 2; times++)
    expect((await run('convert', 'clean.csv', '-o', 'a.md')).code).toBe(0)
  expect((await run('show', 'a.md')).out).toBe((await run('show', 'clean.csv')).out)
  expect((await run('convert', 'clean.csv', '-o', 'notes.md')).error).toContain('does not hold stat blocks')
  expect((await run('check', 'notes.md')).error).toContain('this text holds no character')
})
