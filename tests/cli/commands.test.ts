import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { shellWith } from '@tests/support/cli'
import { readPdf } from '@tests/support/pdf'
import { campaignRecord, characterRecord } from '@tests/support/records'

const shell = (changes = {}) =>
  shellWith({
    'james.matricule': writeMatricule({
      content: 'characters',
      records: [campaignRecord(), characterRecord('james', changes)],
    }),
    'other.matricule': '{"format": "gcs"}',
  })

it('show --json gives the fields that scripts rely on', async () => {
  const { out, error, code } = await shell().run('show', 'james.matricule', '--json')
  expect([code, error]).toEqual([0, ''])
  expect(JSON.parse(out)).toMatchObject([
    {
      name: 'James Okafor',
      game: 'halo',
      derived: { armorClass: 10, touchArmorClass: 4, unawareArmorClass: 6, weakenedAt: 25, exhaustedAt: 50 },
    },
  ])
})

it('show prints a stat block in either language', async () => {
  const { run } = shell()
  expect((await run('show', 'james.matricule')).out).toContain('AC 10 · Touch 4 · Unaware 6')
  expect((await run('show', 'james.matricule', '--lang', 'fr')).out).toContain(
    'CA 10 · Contact 4 · Surpris 6',
  )
})

it('show lets no escape sequence through', async () => {
  expect((await shell({ name: 'A\u001b[2JB' }).run('show', 'james.matricule')).out).toMatch(/^A \[2JB\n/)
})

it('pdf writes the paper and language asked for, and warns on standard error', async () => {
  const { run, path } = shell({ name: 'Łukasz 😀' })
  const { code, error } = await run(
    'pdf',
    'james.matricule',
    '-o',
    'out.pdf',
    '--lang',
    'fr',
    '--paper',
    'letter',
  )
  const pdf = await readPdf(new Uint8Array(readFileSync(path('out.pdf'))))
  expect([code, pdf.pages[0].width]).toEqual([0, 612])
  expect(pdf.text).toContain('10 CA 4 CONTACT 6 SURPRIS')
  expect(error).toContain('😀')
})

it('check accepts a sound file', async () => {
  expect(await shell().run('check', 'james.matricule')).toMatchObject({
    code: 0,
    out: 'james.matricule: valid, 1 character\n',
  })
})

it.each([
  [['check', 'other.matricule'], 'other.matricule: this is not a Matricule file\n'],
  [['show', 'absent.matricule'], 'absent.matricule: no such file or folder\n'],
  [['show', '.'], '.: this is a folder, not a file\n'],
  [['pdf', 'other.matricule', '-o', 'out.pdf'], 'other.matricule: this is not a Matricule file\n'],
  [['pdf', 'james.matricule', '-o', 'absent/out.pdf'], 'absent/out.pdf: no such file or folder\n'],
  [
    ['pdf', 'james.matricule', '-o', 'james.matricule'],
    'james.matricule: the output would overwrite the input\n',
  ],
])('%j fails with one message and writes nothing', async (args, error) => {
  const { run, path } = shell()
  expect(await run(...args)).toEqual({ code: 1, out: '', error })
  expect(existsSync(path('out.pdf'))).toBe(false)
})

it('runs through npm, reading paths from where it was typed', () => {
  const { stdout, status } = spawnSync(
    `npm --prefix "${process.cwd()}" run -s cli -- show james.matricule --json`,
    {
      cwd: shell().path('.'),
      shell: true,
      encoding: 'utf8',
    },
  )
  expect([status, JSON.parse(stdout)[0].name]).toEqual([0, 'James Okafor'])
})
