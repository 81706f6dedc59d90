import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { gzipSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { PDFDocument } from 'pdf-lib'
import { expect, it } from 'vitest'
import { headerFor } from '@/formats/matricule/envelope'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { shellWith } from '@tests/support/cli'
import { rewritten } from '@tests/support/pdf-damage'
import { typedInPdfJs } from '@tests/support/pdf-form'
import { campaignRecord, characterRecord } from '@tests/support/records'

const fileOf = (...names) =>
  writeMatricule({
    content: 'characters',
    records: [campaignRecord(), ...names.map((name, at) => characterRecord(`c${at}`, { name }))],
  })

function shell(files = {}) {
  const { run, path } = shellWith({
    'kat.matricule': fileOf('Kat'),
    'both.matricule': fileOf('Jun', 'Kat'),
    'weapons.csv': 'Name,Damage,Damage types,Fire mode,Weight,Category\nSling,4,Blunt,Single-shot,1,Rifle',
    ...files,
  })
  const read = (name) => new Uint8Array(readFileSync(path(name)))
  async function refusal(command, input, output, ...flags) {
    const before = Buffer.from(read(output))
    const { code, out, error } = await run(command, input, '-o', output, ...flags)
    expect([code, out, before.equals(read(output))]).toEqual([1, '', true])
    return error
  }
  return { run, path, read, refusal }
}

it.each([
  [
    'a symbolic link',
    'other.matricule',
    (path) => symlinkSync(path('kat.matricule'), path('other.matricule')),
  ],
  ['a hard link', 'other.matricule', (path) => linkSync(path('kat.matricule'), path('other.matricule'))],
  ['a linked folder', 'here/kat.matricule', (path) => symlinkSync(path('.'), path('here'))],
])('never writes over its input through %s', async (_, other, link) => {
  const { path, refusal } = shell()
  link(path)
  for (const command of ['convert', 'pdf']) {
    expect(await refusal(command, 'kat.matricule', other)).toBe(
      `${other}: the output would overwrite the input\n`,
    )
    expect(await refusal(command, other, 'kat.matricule')).toContain('would overwrite the input')
  }
})

it('numbers a sheet that would fall on the input in a linked folder', async () => {
  const { run, path, read } = shell()
  await run('pdf', 'kat.matricule', '-o', 'Kat.pdf')
  const before = read('Kat.pdf')
  symlinkSync(path('.'), path('here'))
  expect((await run('pdf', 'Kat.pdf', '-o', 'here', '--fillable')).out).toContain('Kat (2).pdf')
  expect(read('Kat.pdf')).toEqual(before)
})

it('never names a PDF .matricule', async () => {
  const { run, path, refusal } = shell()
  expect(await refusal('pdf', 'kat.matricule', 'both.matricule')).toContain(
    'a PDF cannot be named .matricule',
  )
  expect((await run('pdf', 'kat.matricule', '-o', 'new.MATRICULE')).code).toBe(1)
  expect(existsSync(path('new.MATRICULE'))).toBe(false)
})

const backup = gzipSync(JSON.stringify({ ...headerFor('backup'), records: [] }))
const workbook = zipSync({ 'xl/workbook.xml': new Uint8Array(9) })

it.each([
  ['pdf', 'kat.matricule', 'old.pdf', 'this file is not a PDF', fileOf('Jun')],
  ['convert', 'kat.matricule', 'old.csv', 'this file is not a CSV table', workbook],
  ['convert', 'kat.matricule', 'old.csv', 'this file is not a CSV table', fileOf('Jun')],
  ['convert', 'kat.matricule', 'old.csv', 'this file is not a CSV table', backup],
  ['convert', 'kat.matricule', 'old.matricule', 'this file is a backup', backup],
  ['convert', 'kat.matricule', 'old.matricule', 'this is not a Matricule file', workbook],
  ['convert', 'weapons.csv', 'old.matricule', 'this file holds characters, not a pack', fileOf('Jun')],
])('%s %s keeps %s when %s', async (command, input, output, cause, bytes) => {
  expect(await shell({ [output]: bytes }).refusal(command, input, output)).toBe(
    `${output}: not replaced, because ${cause}. Choose another name, or move this file first.\n`,
  )
})

const comment = (pdf) =>
  pdf.getPage(0).node.addAnnot(pdf.context.register(pdf.context.obj({ Subtype: 'FreeText' })))

it.each([
  ['has been filled in', (bytes) => typedInPdfJs(bytes, { hitPoints: '12' })],
  ['has comments on it', (bytes) => rewritten(bytes, comment)],
  ['another program has changed', (bytes) => rewritten(bytes, (pdf) => pdf.setProducer('Quartz'))],
  ['was not made by Matricule', async () => (await PDFDocument.create()).save()],
  ['is cut short', (bytes) => bytes.subarray(0, 4096)],
])('keeps a PDF, saying “%s”', async (cause, change) => {
  const { run, path, read, refusal } = shell()
  await run('pdf', 'kat.matricule', '-o', 'out.pdf', '--fillable')
  writeFileSync(path('out.pdf'), await change(read('out.pdf')))
  expect(await refusal('pdf', 'kat.matricule', 'out.pdf', '--fillable')).toContain(cause)
  expect(await refusal('pdf', 'kat.matricule', 'out.pdf')).toContain(cause)
})

it('writes no sheet into a folder where one has been filled in', async () => {
  const { run, path, read } = shell()
  mkdirSync(path('sheets'))
  await run('pdf', 'kat.matricule', '-o', 'sheets', '--fillable')
  writeFileSync(path('sheets/Kat.pdf'), await typedInPdfJs(read('sheets/Kat.pdf'), { notes: 'Owes Jun' }))
  const { code, error } = await run('pdf', 'both.matricule', '-o', 'sheets', '--fillable', '--lang', 'fr')
  expect([code, readdirSync(path('sheets'))]).toEqual([1, ['Kat.pdf']])
  expect(error).toMatch(/Kat\.pdf\s: non remplacé, car cette fiche a été remplie/)
})

it.each([
  ['pdf', 'kat.matricule', 'out', '--fillable'],
  ['pdf', 'both.matricule', 'out', '--layout=booklet'],
  ['pdf', 'both.matricule', 'out', '--layout=cards'],
  ['pdf', 'kat.matricule', 'out', '--layout=blank'],
  ['pdf', 'kat.matricule', 'out', '--layout=screen'],
  ['convert', 'kat.matricule', 'out.csv', '--lang=fr'],
  ['convert', 'kat.matricule', 'out.matricule', '--lang=fr'],
  ['convert', 'weapons.csv', 'out.matricule', '--lang=fr'],
])('%s %s -o %s %s replaces an empty file, then its own', async (command, input, output, flag) => {
  const { run } = shell({ [output]: '' })
  for (let count = 0; count < 2; count++)
    expect(await run(command, input, '-o', output, flag)).toMatchObject({ code: 0, error: '' })
})
