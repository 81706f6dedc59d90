import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { PDFDocument } from 'pdf-lib'
import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { expect, it, onTestFinished } from 'vitest'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { withState } from '@/games/halo/rules/sheet'
import { shellWith } from '@tests/support/cli'
import { readPdf } from '@tests/support/pdf'
import { campaignRecord, characterRecord } from '@tests/support/records'

function shell(characters, campaign = campaignRecord()) {
  const file = writeMatricule({ content: 'characters', records: [campaign, ...characters] })
  const { run, path } = shellWith({ 'in.matricule': file, taken: 'a file' })
  async function print(...flags) {
    expect(await run('pdf', 'in.matricule', '-o', 'out.pdf', ...flags)).toMatchObject({ code: 0, error: '' })
    return readFileSync(path('out.pdf'))
  }
  return { run, path, print }
}

async function opened(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
  onTestFinished(() => pdf.destroy())
  return pdf
}

it('a booklet’s contents, links and bookmarks lead to each sheet, squad by squad, leader first', async () => {
  const squads = [
    { id: 'a', name: 'Alpha', leaderId: 'zoe' },
    { id: 'b', name: 'Браво', leaderId: null },
  ]
  const characters = [
    characterRecord('ann', { name: 'Ann' }),
    characterRecord('bob', { name: 'Bob', squadId: 'b' }),
    characterRecord('cal', { name: 'Cal', squadId: 'a', notes: 'Line\n'.repeat(150) }),
    characterRecord('zoe', { name: 'Zoé', squadId: 'a' }),
  ]
  const bytes = await shell(characters, campaignRecord('campaign', { squads })).print('--layout', 'booklet')
  const { pages, title } = await readPdf(bytes)
  const names = ['Zoé', 'Cal', 'Bob', 'Ann']
  const starts = names.map((name) => pages.findIndex(({ text }) => text.includes(name.toUpperCase())))
  expect(title).toBe('Harvest – Booklet')
  expect(starts).toEqual(starts.toSorted((a, b) => a - b))
  expect(pages[0].text).toMatch(
    new RegExp(names.map((name, at) => `${name}\\D* ${starts[at] + 1} `).join('.*')),
  )
  pages.forEach(({ text }, index) => expect(text).toMatch(new RegExp(`PAGE ${index + 1}$`)))

  const pdf = await opened(bytes)
  const targets = (items) => Promise.all(items.map(({ dest }) => pdf.getPageIndex(dest[0])))
  const outline = await pdf.getOutline()
  const sheets = outline.flatMap(({ items }) => items)
  expect(outline.map((it) => it.title)).toEqual(['Contents', 'Alpha', 'Браво', 'No squad'])
  expect(sheets.map((it) => it.title)).toEqual(names)
  expect(await targets(sheets)).toEqual(starts)
  expect(await targets(await (await pdf.getPage(1)).getAnnotations())).toEqual(starts)
})

it('--layout one-page gives each character one page', async () => {
  const characters = [characterRecord('ann'), characterRecord('cal', { notes: 'Line\n'.repeat(150) })]
  const { pages } = await readPdf(await shell(characters).print('--layout', 'one-page'))
  expect(pages.map(({ text }) => text.includes('Left out for lack of room')).toSorted()).toEqual([
    false,
    true,
  ])
})

it('--rested and --omit change the pages', async () => {
  const { data } = characterRecord()
  const sheet = withState(data.sheet, { hitPointsLost: 9 })
  const { print } = shell([characterRecord('james', { sheet, story: 'Born on Reach', notes: 'Owes Kat' })])
  const usual = (await readPdf(await print())).text
  const changed = (await readPdf(await print('--rested', '--omit', 'story, skills'))).text
  expect(usual).toMatch(/21 ?\/ 30.*Born on Reach.*Owes Kat/)
  expect(changed).toMatch(/30 ?\/ 30.*Owes Kat/)
  expect(changed).not.toContain('Born on Reach')
})

it('--ink saving leaves only greys', async () => {
  const { print } = shell([characterRecord()])
  async function colours(...flags) {
    const { fnArray, argsArray } = await (
      await (await opened(await print(...flags))).getPage(1)
    ).getOperatorList()
    const used = argsArray.filter((_, at) =>
      [OPS.setFillRGBColor, OPS.setStrokeRGBColor].includes(fnArray[at]),
    )
    return used.flat().filter((hex) => !/^#(..)\1\1$/.test(hex))
  }
  expect(await colours()).not.toEqual([])
  expect(await colours('--ink', 'saving')).toEqual([])
})

it('--fillable writes one file each into the folder, whatever the names', async () => {
  const { run, path } = shell(
    ['Kat', 'kat', '../Kat?'].map((name, at) => characterRecord(`c${at}`, { name })),
  )
  const { code, out } = await run('pdf', 'in.matricule', '-o', 'sheets', '--fillable')
  const files = readdirSync(path('sheets'))
  expect([code, out.trim().split('\n').length]).toEqual([0, 3])
  expect(files.toSorted()).toEqual(['Kat (3).pdf', 'Kat.pdf', 'kat (2).pdf'])
  const last = await PDFDocument.load(new Uint8Array(readFileSync(path('sheets/kat (2).pdf'))))
  expect(last.getTitle()).toBe('kat – character sheet')
  expect(last.getForm().getFields()).not.toEqual([])
})

it.each([
  [['--layout', 'poster'], /no “poster” layout. It has: sheet, one-page, booklet, cards/],
  [['--omit', 'pets'], /“sheet” has no “pets” section; it has: portrait/],
  [['--layout', 'cards', '--fillable'], /“cards” has no form fields/],
  [['--layout', 'fight'], /^in.matricule: this file holds no fight/],
  [['--fillable', '-o', 'taken'], /^taken: this is a file, and a folder is needed/],
])('%j fails with one message and writes nothing', async (flags, message) => {
  const { run, path } = shell([characterRecord('a'), characterRecord('b')])
  const { code, error } = await run('pdf', 'in.matricule', '-o', 'out', ...flags)
  expect([code, existsSync(path('out'))]).toEqual([1, false])
  expect(error).toMatch(message)
})
