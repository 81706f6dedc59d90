import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { ofType } from '@/core/records/records'
import { plainText } from '@/formats/markdown/parse'
import { readMatricule } from '@/formats/matricule/matricule-file'
import { migrate } from '@/formats/matricule/migrations'
import { shellWith } from '@tests/support/cli'
import { readPdf } from '@tests/support/pdf'

const TEXT = '# 4 on the list\nHe *never* says _why_\n* one'

/** A file of 0.1.0 whose every story and note is `text`. */
function oldFile(text) {
  const file = JSON.parse(readFileSync('tests/fixtures/v1/characters.matricule', 'utf8'))
  for (const { data } of ofType(file.records, 'character')) Object.assign(data, { story: text, notes: text })
  return Buffer.from(JSON.stringify(file))
}

async function made(command, output, ...flags) {
  const { run, path } = shellWith({ 'old.matricule': oldFile(TEXT) })
  const { code, error } = await run(command, 'old.matricule', '-o', output, ...flags)
  expect(code, error).toBe(0)
  return readFileSync(path(output))
}

describe('a text of format 1', () => {
  it('reads as it did in a character, a draft, a mission and the bin', () => {
    const character = { story: TEXT, notes: TEXT, gmNotes: TEXT }
    const mission = { briefing: TEXT, notes: TEXT }
    const dataOf = (type, data) => migrate({ id: 'a', type, data }, 1).data
    const holders = [
      dataOf('character', character),
      dataOf('draft', character),
      dataOf('campaign', { missions: [mission] }).missions[0],
      dataOf('scrap', { mission }).mission,
    ]
    expect(holders.flatMap(Object.values).map(plainText)).toEqual(Array(10).fill(TEXT))
  })

  it('prints with its signs', async () => {
    const { text } = await readPdf(new Uint8Array(await made('pdf', 'out.pdf')))
    for (const line of TEXT.split('\n')) expect(text).toContain(line)
  })

  it('goes to a table as it was typed', async () => {
    expect(String(await made('convert', 'out.csv'))).toContain(`"${TEXT}"`)
  })

  it('still opens when it is as long as a text can be', async () => {
    const longest = '*a* '.repeat(50_000)
    const { records } = await readMatricule(oldFile(longest))
    expect(ofType(records, 'character')[0].data.story).toBe(longest)
  })
})
