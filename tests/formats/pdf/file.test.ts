import { deflateSync } from 'node:zlib'
import { PDFDocument, PDFName, PDFString } from 'pdf-lib'
import { describe, expect, it } from 'vitest'
import { dossiersIn } from '@/formats/dossier'
import { readFilledPdf, readPdfFile, withForms } from '@/formats/pdf/file'
import { copyFor } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { marineSheet, readFont, woundedSangheili } from '@tests/print/characters'
import { shellWith } from '@tests/support/cli'
import { fixture } from '@tests/support/files'
import { importPdf } from '@tests/support/importing'
import { readPdf } from '@tests/support/pdf'
import { attachedText, rewritten, withAttached, withBarePages } from '@tests/support/pdf-damage'
import { shownFields, typedInPdfJs } from '@tests/support/pdf-form'
import { campaignRecord, characterRecord, portraitRecord, refusalOf } from '@tests/support/records'
import { workspaceWith } from '@tests/support/workspace'
import { printSheets } from '@tests/support/print'

const campaign = campaignRecord()
const james = characterRecord('james', { sheet: marineSheet(), notes: 'Doit 20 cR', portraitId: 'portrait' })
const elite = characterRecord('elite', { sheet: woundedSangheili().character.sheet })

async function printed(records, options = {}) {
  const dossiers = await dossiersIn(copyFor(options.gmNotes, records))
  return (await printSheets(dossiers, { language: 'en', paper: 'a4', ...options }, readFont)).bytes
}

async function filled(bytes) {
  const result = await readFilledPdf(bytes, '2552-08-30')
  return { ...result, character: ofType(result.records, 'character')[0].data }
}

const party = [campaign, james, elite, portraitRecord()]
const plain = await printed(party)
const fillable = await printed([campaign, james, portraitRecord()], { fillable: true })
const withoutAttachment = async (bytes) =>
  rewritten(await withBarePages(bytes), ({ catalog, context }) => {
    context.delete(catalog.lookup(PDFName.of('AF')).get(0))
    catalog.delete(PDFName.of('Names'))
  })

describe('the data in a PDF', () => {
  it('is its characters whole, whatever the pages show', async () => {
    expect(await readPdfFile(plain)).toEqual({ records: party, forms: [], unread: [] })
    const partial = await printed(party, { values: 'rested', omit: ['portrait', 'notes'] })
    expect((await readPdfFile(partial)).records).toEqual(party)
  })

  it('keeps the GM’s secrets, and the skills that the sheet lists', async () => {
    const mission = { id: 'm', name: 'SECRET', level: '', briefing: '', notes: 'SECRET', done: false }
    const skill = blankEntry('skill', 'xenology', 'Xenology')
    const entries = [skill, blankEntry('weapon', 'doom', 'SECRET weapon')]
    const records = [
      campaignRecord('campaign', {
        whole: true,
        packIds: ['mine'],
        squads: [{ id: 'cell', name: 'SECRET cell', leaderId: null }],
        missions: [{ ...mission, cast: ['james'] }],
      }),
      characterRecord('james', { gmNotes: 'SECRET informer' }),
      { id: 'mine', type: 'pack', data: { game: 'halo', name: 'SECRET pack', entries, tables: {} } },
    ]
    const players = await printed(records)
    expect(await attachedText(players)).not.toContain('SECRET')
    const [back] = await dossiersIn((await readPdfFile(players)).records)
    expect([back.catalogue.get('xenology').entry, back.campaign.whole]).toEqual([skill, undefined])
    expect(await attachedText(await printed(records, { gmNotes: true }))).toContain('SECRET informer')
  })

  it('adds to a campaign that it joins the skills that it lacks, once, and changes none of its own', async () => {
    const pack = (id, entries) => ({
      id,
      type: 'pack',
      data: { game: 'halo', name: id, entries, tables: {} },
    })
    const [xenology, ours] = [
      blankEntry('skill', 'xenology', 'Xenology'),
      blankEntry('skill', 'cards', 'Poker'),
    ]
    const theirs = [
      campaignRecord('away', { packIds: ['theirs'] }),
      pack('theirs', [xenology, blankEntry('skill', 'cards', 'Bridge')]),
    ]
    const workspace = await workspaceWith(
      campaignRecord('campaign', { packIds: ['ours'] }),
      pack('ours', [ours]),
    )
    for (const id of ['james', 'kate'])
      await importPdf(workspace, await printed([...theirs, characterRecord(id, { campaignId: 'away' })]))

    const [james] = await dossiersIn([...workspace.view.records.values()])
    expect(james.character.campaignId).toBe('campaign')
    expect(['xenology', 'cards'].map((id) => james.catalogue.get(id)?.entry)).toEqual([xenology, ours])
    expect(james.campaign.packIds).toHaveLength(2)
  })

  it('is found in a nested tree of names, even one that loops', async () => {
    const nested = await rewritten(plain, ({ catalog, context }) => {
      const names = catalog.lookup(PDFName.of('Names'))
      const root = context.nextRef()
      context.assign(
        root,
        context.obj({ Kids: [root, context.register(names.get(PDFName.of('EmbeddedFiles')))] }),
      )
      names.set(PDFName.of('EmbeddedFiles'), root)
    })
    expect((await readPdfFile(nested)).records).toEqual(party)
  })

  const changed = async (from, to) => withAttached(plain, (await attachedText(plain)).replace(from, to))
  const bomb = () =>
    rewritten(plain, ({ context }) =>
      context.register(
        context.stream(deflateSync(Buffer.alloc(51e6)), {
          Type: 'ObjStm',
          N: 0,
          First: 0,
          Filter: 'FlateDecode',
        }),
      ),
    )
  const encrypted = () =>
    rewritten(plain, ({ context }) => (context.trailerInfo.Encrypt = context.register(context.obj({ V: 5 }))))

  it.each([
    ['has none', async () => (await PDFDocument.create()).save(), /holds no character data/],
    ['has lost it', () => withoutAttachment(plain), /holds no character data/],
    ['is no PDF', () => Buffer.from('name;hp'), /not a PDF/],
    ['is cut in what was typed', () => fixture('filled.pdf').subarray(0, -30), /cut short/],
    ['is encrypted', encrypted, /encrypted/],
    ['unpacks without end', bomb, /50 MB/],
    ['comes from a newer release', () => changed(/"version":\d+/, '"version":99'), /newer/],
    ['has a bad figure', () => changed('"bleeds":0', '"bleeds":9'), /James Okafor.*state\.bleeds/],
  ])('is refused clearly when the file %s', async (_, make, cause) => {
    const bytes = await make()
    expect(await refusalOf(() => readPdfFile(bytes))).toMatch(cause)
  })
})

describe('a fillable sheet', () => {
  it('has a labelled field for what changes in play, and a static one has none', async () => {
    expect(Object.fromEntries(await shownFields(fillable))).toEqual({
      'Hit points': '40',
      Fatigue: '0',
      'Fate points': '3',
      Bleeding: '0',
      'MA5B assault rifle › Loaded': '60',
      'MA5B magazine › Quantity': '4',
      'M6C pistol › Loaded': '8',
      'M9 fragmentation grenade › Quantity': '2',
      'Biofoam › Quantity': '1',
      'Marine armour › Wear': '0',
      'XP to spend': '0',
      Notes: 'Doit 20 cR',
    })
    expect(await shownFields(plain)).toEqual([])
  })

  it('comes back untouched with no change', async () => {
    expect((await readPdfFile(fillable)).forms).toMatchObject([{ edits: [], missing: 0 }])
  })

  it('comes back from pdf.js, saved twice, with accents and Cyrillic', async () => {
    const notes = 'Zweihänder à Łódź\nЖук (ёлка) \\ œuf'
    const once = await typedInPdfJs(fillable, { hitPoints: '35', notes })
    const twice = await typedInPdfJs(once, { hitPoints: '31', 'M9 fragmentation grenade › Quantity': '0' })
    const { character, notices } = await filled(twice)
    expect([character.notes, character.sheet.state.hitPointsLost, notices]).toEqual([notes, 9, []])
    expect(Object.values(character.sheet.state.items)).toMatchObject([{ used: 2 }])
    // pdf.js asks the next reader to redraw the field when the embedded font lacks a letter.
    expect(Buffer.from(twice).includes('/NeedAppearances true')).toBe(false)
  })

  it('shows one field under each weapon that shares the magazines', async () => {
    const sheet = marineSheet()
    const rifle = sheet.build.items.find(({ entry }) => entry.id === 'ma5b')
    const build = { ...sheet.build, items: [...sheet.build.items, { ...rifle, uid: 'second' }] }
    const records = [campaign, characterRecord('james', { sheet: { ...sheet, build } })]
    const label = 'MA5B magazine › Quantity'
    const bytes = await typedInPdfJs(await printed(records, { fillable: true }), { [label]: '1' })
    expect((await shownFields(bytes)).flatMap(([it, value]) => (it === label ? value : []))).toEqual([
      '1',
      '1',
    ])
    expect(Object.values((await filled(bytes)).character.sheet.state.items)).toMatchObject([{ used: 3 }])
  })

  it('is compared with the rested values, if it shows those', async () => {
    const bytes = await printed([campaign, elite], { fillable: true, values: 'rested' })
    expect(await shownFields(bytes)).toContainEqual(['Shield points', '30'])
    const { character } = await filled(await typedInPdfJs(bytes, { fatigue: '4' }))
    expect(character.sheet.state).toEqual({ ...elite.data.sheet.state, fatigue: 4 })
  })

  it.each([
    ['are too long for a field', 'Une ligne.\n'.repeat(80).trim()],
    ['have letters that the font lacks', 'Une ligne. 日本'],
  ])('prints notes that %s, and adds what is typed under them', async (_, notes) => {
    const bytes = await printed([campaign, characterRecord('james', { notes })], { fillable: true })
    expect((await readPdf(bytes)).text.split('Une ligne.')).toHaveLength(notes.split('\n').length + 1)
    expect((await filled(await typedInPdfJs(bytes, { 'New notes': 'Suite' }))).character.notes).toBe(
      `${notes}\nSuite`,
    )
  })

  it('reads a text kept in a stream or in UTF-8, and a value that was removed', async () => {
    const bytes = await rewritten(fillable, (pdf) => {
      const dictOf = (name) => pdf.getForm().getField(name).acroField.dict
      dictOf('notes').set(
        PDFName.of('V'),
        pdf.context.register(pdf.context.flateStream(Buffer.from('\ufeffЖук'))),
      )
      dictOf('fatigue').set(PDFName.of('V'), PDFString.of('6'))
      dictOf('hitPoints').delete(PDFName.of('V'))
    })
    expect(await filled(bytes)).toMatchObject({
      character: { notes: 'Жук', sheet: { state: { fatigue: 6, hitPointsLost: 0 } } },
      notices: [{ key: 'pdf.field.emptied' }],
    })
  })

  it('says when it was flattened', async () => {
    const flat = await rewritten(fillable, (pdf) => {
      pdf.catalog.delete(PDFName.of('AcroForm'))
      for (const { node } of pdf.getPages()) node.delete(PDFName.of('Annots'))
    })
    expect((await filled(flat)).notices).toEqual([{ key: 'pdf.flattened', params: { count: 12 } }])
  })

  it('still serves whoever has the character, after a reader has dropped its data', async () => {
    const bytes = await withoutAttachment(await typedInPdfJs(fillable, { bleeds: '1' }))
    const { forms } = await readPdfFile(bytes)
    expect(withForms(party, forms, '2552-08-30').records[1].data.sheet.state.bleeds).toBe(1)
    expect(await refusalOf(() => readFilledPdf(bytes, '2552-08-30'))).toMatch(/lost its character data/)
  })

  it('is read by the command line, under any name', async () => {
    const { run } = shellWith({
      download: await typedInPdfJs(fillable, { hitPoints: '31', fatigue: 'lots' }),
    })
    const { code, out, error } = await run('check', 'download')
    expect([code, out]).toEqual([0, expect.stringMatching(/Typed in the fields:\n {2}Hit points 40 → 31\n$/)])
    expect(error).toContain('Fatigue: “lots” is not taken')
    expect((await run('show', 'download')).out).toMatch(/31 ?\/ ?40/)
  })
})
