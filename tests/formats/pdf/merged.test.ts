import { PDFDocument, PDFHexString, PDFName } from 'pdf-lib'
import { describe, expect, it } from 'vitest'
import { dossiersIn } from '@/formats/dossier'
import { readFilledPdf, readPdfFile } from '@/formats/pdf/file'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { reasonToKeepPdf } from '@/formats/pdf/original'
import { contentsOf } from '@/formats/pdf/objects'
import { prepareGame } from '@/formats/matricule/record-check'
import { loadPrinter, printsCharacters } from '@/print/games'
import { gameIds } from '@/core/game/registry'
import { newCampaign, newCharacter, ofType } from '@/core/records/records'
import { marineSheet, readFont } from '@tests/print/characters'
import { shellWith } from '@tests/support/cli'
import { rewritten, withBarePages } from '@tests/support/pdf-damage'
import { typedInPdfJs } from '@tests/support/pdf-form'
import { merged } from '@tests/support/pdf-merge'
import { jpeg, portraitOf } from '@tests/support/pictures'
import { printSheets } from '@tests/support/print'
import { campaignRecord, characterRecord, portraitRecord } from '@tests/support/records'

const squads = [
  { id: 'alpha', name: 'Alpha', leaderId: 'kat' },
  { id: 'bravo', name: 'Bravo', leaderId: 'jun' },
]
const campaign = campaignRecord('campaign', { squads })
const marine = (id, name, more) => characterRecord(id, { name, sheet: marineSheet(), ...more })
const kat = marine('kat', 'Kat Brennan', { squadId: 'alpha' })
const jun = marine('jun', 'Jun Éluard', { squadId: 'bravo', story: 'He owes Kat Brennan his life.' })

async function printed(characters, options = {}, home = campaign) {
  const dossiers = await dossiersIn([home, ...characters])
  return (await printSheets(dossiers, { language: 'en', paper: 'a4', ...options }, readFont)).bytes
}

const read = (bytes) => readFilledPdf(bytes, '2552-08-30')
const wounds = ({ records }) =>
  ofType(records, 'character').map(({ data }) => [data.name, data.sheet.state.hitPointsLost])
const pageCount = async (bytes) => (await PDFDocument.load(bytes)).getPageCount()

const [katSheet, junSheet] = [await printed([kat]), await printed([jun])]
const [katForm, junForm] = [
  await printed([kat], { fillable: true }),
  await printed([jun], { fillable: true }),
]
const katTyped = await typedInPdfJs(katForm, { hitPoints: '12' })
const junTyped = await typedInPdfJs(junForm, { hitPoints: '35' })
const BOTH_WOUNDED = [
  ['Kat Brennan', 28],
  ['Jun Éluard', 5],
]

describe('a merged PDF', () => {
  it('brings back every character, in one campaign with the squads of all', async () => {
    const file = await readPdfFile(await merged([katSheet, junSheet], { attached: [katSheet] }))
    expect(file).toEqual({ records: [campaign, kat, jun], forms: [], unread: [] })
  })

  it('gives each character what was typed on its own sheet, and says whose it is', async () => {
    const { run } = shellWith({ 'both.pdf': await merged([katTyped, junTyped]) })
    expect((await run('check', 'both.pdf')).out.split('\n')).toEqual([
      'both.pdf: valid, 2 characters',
      'Typed in the fields:',
      '  Kat Brennan: Hit points 40 → 12',
      '  Jun Éluard: Hit points 40 → 35',
      '',
    ])
  })

  it('keeps each character under the rules that it was printed with', async () => {
    const { ruleset } = campaign.data
    const [key, { value }] = Object.entries(ruleset.tables)[0]
    const tables = { ...ruleset.tables, [key]: { value: value + 1, source: 'user' } }
    const later = campaignRecord('campaign', { squads, ruleset: { ...ruleset, tables } })
    const { records } = await read(await merged([katSheet, await printed([jun], {}, later)]))
    const valid = await readMatricule(writeMatricule({ content: 'characters', records }))
    const dossiers = await dossiersIn(valid.records)
    expect(dossiers.map((it) => it.campaign.ruleset.tables[key].value)).toEqual([value, value + 1])
  })

  it('reads the same character once, with what was typed on either copy', async () => {
    const file = await read(await merged([katSheet, katForm, katTyped]))
    expect([wounds(file), file.notices]).toEqual([[['Kat Brennan', 28]], []])
  })

  it('keeps both versions of a character that changed between two printings', async () => {
    const renamed = await printed([marine('kat', 'Kat Okafor')], { fillable: true })
    const file = await read(await merged([katTyped, await typedInPdfJs(renamed, { hitPoints: '39' })]))
    expect(wounds(file)).toEqual([
      ['Kat Brennan', 28],
      ['Kat Okafor', 1],
    ])
    expect(file.notices).toMatchObject([{ key: 'pdf.doubled' }])
  })

  it('passes over a blank sheet and a foreign page, even one with a field named as ours', async () => {
    const foreign = await PDFDocument.create()
    const field = foreign.getForm().createTextField('hitPoints')
    field.setText('1')
    field.addToPage(foreign.addPage())
    const blank = await printed([kat], { layout: 'blank' })
    const file = await read(await merged([await foreign.save(), blank, katForm]))
    expect([wounds(file), file.notices, file.lost]).toEqual([[['Kat Brennan', 0]], [], undefined])
  })

  it('is not printed over', async () => {
    const bytes = await rewritten(await merged([katSheet, junSheet]), (pdf) => {
      pdf.setCreator('Matricule')
      pdf.setProducer('Matricule')
    })
    expect(await reasonToKeepPdf(bytes)).toMatchObject({ key: 'pdf.kept.changed' })
  })
})

describe('pages of a PDF of several characters', () => {
  const photo = { ...portraitRecord(), data: portraitOf(jpeg(8, 8), 'image/jpeg') }

  it.each([
    ['a JPEG that they draw', photo, {}],
    ['a JPEG that they leave out', photo, { omit: ['portrait'] }],
    ['a PNG', portraitRecord(), {}],
  ])('bring back each one whole after a merge, with %s', async (_, portrait, options) => {
    const pictured = { ...kat, data: { ...kat.data, portraitId: 'portrait' } }
    const { records } = await read(await merged([await printed([pictured, jun, portrait], options)]))
    const byId = (list) => Object.fromEntries(list.map((it) => [it.id, it]))
    expect(byId(records)).toEqual(byId([campaign, pictured, jun, portrait]))
  })

  it('hold nobody else once taken out of a booklet, and import nobody else beside its attachment', async () => {
    const booklet = await printed([kat, jun], { layout: 'booklet' })
    const alone = await merged([[booklet, [1]]])
    const { context } = await PDFDocument.load(alone)
    const streams = context
      .enumerateIndirectObjects()
      .flatMap(([, it]) => (it.dict?.has?.(PDFName.of('Params')) ? it : []))
    const carried = (await Promise.all(streams.map((it) => contentsOf(it))))
      .map((it) => Buffer.from(it))
      .join()
    expect(carried).toContain('Kat Brennan')
    expect(carried).not.toMatch(/Éluard|Bravo|"jun"/)

    const cut = await rewritten(booklet, (pdf) => {
      for (let index = pdf.getPageCount() - 1; index > 1; index--) pdf.removePage(index)
    })
    for (const bytes of [alone, cut]) expect(wounds(await read(bytes))).toEqual([['Kat Brennan', 0]])
  })

  it.each(gameIds())('carry everyone in every layout of %s', async (id) => {
    const game = await prepareGame(id)
    const home = { id: 'campaign', type: 'campaign', data: newCampaign(game, 'Home') }
    const band = ['a', 'b'].map((name) => ({
      id: name,
      type: 'character',
      data: { ...newCharacter(id, 'campaign', game.blankSheet()), name },
    }))
    for (const layout of (await loadPrinter(id)).layouts.filter(printsCharacters)) {
      const file = await read(await merged([await printed(band, { layout: layout.id }, home)]))
      expect([ofType(file.records, 'character'), file.lost], layout.id).toEqual([band, undefined])
    }
  })
})

describe('merged pages that carry no data', async () => {
  const [oldKat, oldJun] = [await withBarePages(katSheet), await withBarePages(junSheet)]
  const length = await pageCount(oldKat)
  const numbers = (from, count) => Array.from({ length: count }, (_, index) => from + index)
  const junPages = numbers(length + 1, await pageCount(oldJun))

  it('are named if the attachment is another’s, wherever they come', async () => {
    const unread = async (files, attached) => (await readPdfFile(await merged(files, { attached }))).unread
    expect(await unread([oldKat, oldJun], [oldKat])).toEqual([{ pages: junPages }])
    expect(await unread([oldKat, oldJun], [oldJun])).toEqual([{ pages: numbers(1, length) }])
    expect(await unread([katSheet, oldJun], [])).toEqual([{ pages: junPages }])
    expect(await unread([oldKat, oldKat], [oldKat])).toEqual([])
  })

  it('make the command line call the file incomplete', async () => {
    const { run } = shellWith({ 'both.pdf': await merged([oldKat, oldJun], { attached: [oldKat] }) })
    expect(await run('check', 'both.pdf')).toEqual({
      code: 0,
      out: 'both.pdf: incomplete, 1 character can be read\n',
      error: expect.stringContaining(`lacks the character data of pages ${junPages[0]}–${junPages.at(-1)},`),
    })
  })

  it('come back from an attachment that is no longer listed', async () => {
    const files = [await withBarePages(katTyped), await withBarePages(junTyped)]
    const file = await read(await merged(files, { attached: files.toReversed() }))
    expect([wounds(file), file.lost]).toEqual([BOTH_WOUNDED, undefined])
  })

  it('keep what was typed for whoever has the character', async () => {
    const file = await readPdfFile(await merged([katTyped, await withBarePages(junTyped)]))
    expect(file.unread).toMatchObject([{ characterId: 'jun' }])
    expect(file.forms).toMatchObject([
      { characterId: 'kat', edits: [{ typed: ['12'] }] },
      { characterId: 'jun', edits: [{ typed: ['35'] }] },
    ])
  })
})

describe('a sheet whose widgets a reader has detached from the form', () => {
  const [ANNOTS, FORM, V] = ['Annots', 'AcroForm', 'V'].map((it) => PDFName.of(it))
  const twelve = PDFHexString.fromText('12')

  /** The pages get copies of their widgets. `type` is given the copy of the hit points, and the form's own. */
  const detached = (bytes, type) =>
    rewritten(bytes, (pdf) => {
      const own = pdf.getForm().getField('hitPoints').acroField.dict
      for (const { node } of pdf.getPages()) {
        const widgets = (node.Annots()?.asArray() ?? []).map((ref) => pdf.context.lookup(ref))
        const copies = widgets.map((it) => it.clone())
        node.set(ANNOTS, pdf.context.obj(copies.map((it) => pdf.context.register(it))))
        if (widgets.includes(own)) type(copies[widgets.indexOf(own)], own, pdf)
      }
    })

  function underParent(widget, own, { context }) {
    const parent = context.obj({ T: own.get(PDFName.of('T')), V: own.get(V) })
    for (const key of ['T', 'V']) widget.delete(PDFName.of(key))
    widget.set(PDFName.of('Parent'), context.register(parent))
    return parent
  }

  it.each([
    ['keeps stale copies', (widget) => widget.set(V, twelve)],
    [
      'keeps an earlier entry',
      (widget, own) => (widget.set(V, twelve), own.set(V, PDFHexString.fromText('30'))),
    ],
    [
      'is empty',
      (widget, _, pdf) => (widget.set(V, twelve), pdf.catalog.set(FORM, pdf.context.obj({ Fields: [] }))),
    ],
    ['is gone', (widget, _, pdf) => (widget.set(V, twelve), pdf.catalog.delete(FORM))],
    ['lacks the widget’s new parent', (...all) => underParent(...all).set(V, twelve)],
    [
      'and the parent are both stale',
      (widget, ...rest) => (underParent(widget, ...rest), widget.set(V, twelve)),
    ],
    ['alone has the text', (_, own) => own.set(V, twelve)],
  ])('brings back what was typed when the form %s', async (_, type) => {
    for (const bytes of [katForm, await withBarePages(katForm)]) {
      const saved = await detached(bytes, type)
      const file = await read(saved)
      expect([wounds(file), file.notices]).toEqual([[['Kat Brennan', 28]], []])
      expect(await reasonToKeepPdf(saved)).toMatchObject({ key: 'pdf.kept.typed' })
    }
  })
})
