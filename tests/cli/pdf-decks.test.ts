import { existsSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { shellWith } from '@tests/support/cli'
import { readPdf } from '@tests/support/pdf'
import { campaignRecord, characterRecord } from '@tests/support/records'

const pack = (decks) => ({
  id: 'pack',
  type: 'pack',
  data: { game: 'halo', name: 'Pack', entries: [], tables: {}, decks },
})

function shell() {
  const party = [campaignRecord(), characterRecord('ann', { name: 'Ann' }), pack([HOUSE_DECKS[0]])]
  const { run, path } = shellWith({
    'decks.matricule': writeMatricule({ content: 'pack', records: [pack(HOUSE_DECKS)] }),
    'bare.matricule': writeMatricule({ content: 'pack', records: [pack([])] }),
    'party.matricule': writeMatricule({ content: 'characters', records: party }),
  })
  const pdf = (file, ...flags) => run('pdf', `${file}.matricule`, '-o', 'out.pdf', ...flags)
  async function print(file, ...flags) {
    expect(await pdf(file, ...flags)).toMatchObject({ code: 0, error: '' })
    return readPdf(readFileSync(path('out.pdf')))
  }
  return { pdf, print, path }
}

it('prints every deck of a pack', async () => {
  const { title, pages } = await shell().print('decks', '--paper', 'letter', '--lang', 'fr')
  expect(title).toBe('ECHO – 3 paquets')
  expect(pages.map(({ width }) => width)).toEqual(Array(7).fill(612))
  expect(pages[6].text).toMatch(/Équilibré.*Agressif.*Prudent/)
})

it('prints the characters of a file that has both, unless the decks are asked for', async () => {
  const { print } = shell()
  expect((await print('party')).title).toContain('Ann')
  expect((await print('party', '--layout', 'deck')).title).toBe('ECHO – Balanced')
})

it.each([
  ['bare', [], 'no character'],
  ['bare', ['--layout', 'deck'], 'no ECHO deck'],
  ['decks', ['--layout', 'cards'], 'deck'],
  ['decks', ['--fillable'], 'no form fields'],
  ['decks', ['--omit', 'skills'], 'no “skills” section'],
])('refuses %s with %j', async (file, flags, cause) => {
  const { pdf, path } = shell()
  expect(await pdf(file, ...flags)).toMatchObject({ code: 1, error: expect.stringContaining(cause) })
  expect(existsSync(path('out.pdf'))).toBe(false)
})
