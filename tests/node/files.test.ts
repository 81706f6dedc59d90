import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { withEnding } from '@/node/files'
import { temporaryFolder } from '@tests/support/files'

/** The system takes the first blocks of a file and refuses the rest, as a nearly full disk does. */
describe.runIf(process.platform !== 'win32')('a write that the system cuts short', () => {
  it('is reported, and leaves the old file whole', () => {
    const folder = temporaryFolder()
    const path = join(folder, 'party.matricule')
    const convert = (limit) =>
      spawnSync(
        'sh',
        [
          '-c',
          `ulimit -f ${limit}; exec "$@"`,
          'sh',
          process.execPath,
          '--import',
          'tsx',
          'src/cli/main.ts',
        ].concat(['convert', 'tests/fixtures/v1/characters.matricule', '-o', path, '--lang', 'en']),
        { encoding: 'utf8' },
      )
    expect(convert('unlimited').status).toBe(0)
    const whole = readFileSync(path)
    const { status, stderr } = convert(8)
    expect([status, stderr]).toEqual([1, expect.stringContaining('the file is larger than this disk allows')])
    expect([readdirSync(folder), readFileSync(path)]).toEqual([['party.matricule'], whole])
  }, 120_000)
})

it('a save never replaces a file of another kind, nor one that the user was not asked about', () => {
  const folder = temporaryFolder()
  for (const name of ['roster.xlsx', 'roster.csv']) writeFileSync(join(folder, name), 'mine')
  const typed = ['roster.csv', 'ROSTER.CSV', 'roster.xlsx', 'roster', 'v1.2']
  const saved = ['roster.csv', 'ROSTER.CSV', 'roster.xlsx.csv', 'roster (2).csv', 'v1.2.csv']
  expect(typed.map((name) => withEnding(join(folder, name), 'csv'))).toEqual(
    saved.map((name) => join(folder, name)),
  )
})
