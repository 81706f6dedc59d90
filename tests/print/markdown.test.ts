import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { BLANK_PERSONA } from '@/core/character/persona'
import { ofType } from '@/core/records/records'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { readPdfFile } from '@/formats/pdf/file'
import { fillIn } from '@/formats/pdf/form'
import { printDocument } from '@/print'
import { startDocument } from '@/print/document'
import { printsCharacters } from '@/print/games'
import { space, stack } from '@/print/layout/block'
import { paginate } from '@/print/layout/flow'
import { markdown } from '@/print/layout/markdown'
import { text } from '@/print/layout/text'
import { STYLES } from '@/print/layout/theme'
import { pocketShellWith, shellWith } from '@tests/support/cli'
import { readPdf } from '@tests/support/pdf'
import { attachedText } from '@tests/support/pdf-damage'
import { campaignRecord, characterRecord, game } from '@tests/support/records'
import { readFont } from './characters'
import { declaredLayouts, sampleFor } from './matter'
import { picture } from './missions'

const { fonts } = await startDocument({ language: 'en', paper: 'a4' }, readFont)
const LAYOUTS = await declaredLayouts()
const NOTES = 'Owes **Kat** a [[character:kat-id|drink]].\n[[picture:badge|Badge]]'

/** What a block draws: each run of text with its face and its place, and each rule. */
function drawn(laid) {
  const marks = []
  const canvas = {
    text: (run, x, y) => marks.push([run.text, run.face.style, Math.round(x), Math.round(y)]),
    rule: () => marks.push(['rule']),
  }
  for (const piece of laid.pieces) piece.draw(canvas, piece.x, piece.y)
  return marks
}

describe('Markdown on paper', () => {
  it.each(['One\nTwo\n\n\nThree', 'Roll 2d6*3 for snake_case_name\n\n   indented | barred\n#1 fan'])(
    'sets plain text as before: %j',
    (plain) => {
      expect(drawn(markdown(plain, STYLES.body)(200, fonts))).toEqual(
        drawn(text(plain, STYLES.body)(200, fonts)),
      )
    },
  )

  it('draws styles, and a link as its words', () => {
    const marks = drawn(markdown('**a** *b* ~~c~~ [[page:p|d]]', STYLES.body)(200, fonts))
    expect(marks.map(([words, face]) => `${words.trim()} ${face ?? ''}`.trim()).join()).toBe(
      'a bold,regular,b italic,regular,c regular,rule,d regular',
    )
  })

  it('takes a heading to the next page with its text', () => {
    const laid = stack([text('Top', STYLES.body), space(70), markdown('## Title\n\nBody', STYLES.body)])(
      200,
      fonts,
    )
    expect(paginate(laid, 100).map((page) => drawn(page).map(([words]) => words))).toEqual([
      ['Top'],
      ['Title', 'Body'],
    ])
  })

  it.each(LAYOUTS.filter(({ layout }) => printsCharacters(layout) && layout.id !== 'counters'))(
    '$name shows no mark and no id',
    async ({ game, layout, fillable }) => {
      const { matter } = sampleFor(game, 'empty', 'en', fillable)
      const dossiers = matter.dossiers.map((it) => ({
        ...it,
        character: { ...it.character, story: NOTES, notes: NOTES, gmNotes: NOTES },
      }))
      const { bytes } = await printDocument(
        { ...matter, dossiers },
        { language: 'en', paper: 'a4', layout: layout.id, fillable },
        readFont,
      )
      const pdf = await readPdf(bytes)
      expect(pdf.text).toContain('Owes Kat a drink.')
      expect(pdf.text).not.toMatch(/\*\*|\[\[|kat-id|badge/i)
      const fields = JSON.parse(await attachedText(bytes)).form?.fields ?? []
      expect(fields.filter(({ name }) => /notes/i.test(name))).toMatchObject(
        fillable ? [{ name: 'addedNotes', value: '' }] : [],
      )
    },
  )
})

describe('prose in the other exits', () => {
  const persona = { ...BLANK_PERSONA, occupation: 'Smuggler' }
  const records = [
    campaignRecord(),
    characterRecord('james', { notes: NOTES, persona }),
    characterRecord('kat-id', { name: 'Kat' }),
    picture('badge'),
  ]
  const files = { 'in.matricule': writeMatricule({ content: 'characters', records }) }

  it.each(['out.md', 'out.csv'])('%s has a link’s words', async (name) => {
    const { run, path } = shellWith(files)
    const { error } = await run('convert', 'in.matricule', '-o', name, '--gm-notes')
    const written = readFileSync(path(name), 'utf8')
    expect(written).toContain(' a drink.')
    expect(written).not.toMatch(/kat-id|badge/i)
    expect(error.includes('Links and pictures')).toBe(name === 'out.csv')
  })

  it('a post gives the occupation, which comes back and is shown', async () => {
    const { run } = shellWith(files)
    await run('convert', 'in.matricule', '-o', 'out.md', '--lang', 'fr')
    const { out, error } = await run('show', 'out.md')
    expect(out).toMatch(/James Okafor\n {2}Occupation +Smuggler\n/)
    expect(error).not.toContain('Smuggler')
    expect(JSON.parse((await run('show', 'in.matricule', '--json')).out)[0].occupation).toBe('Smuggler')
  })

  it('a PDF and a pocket sheet carry the text as stored, with its pictures', async () => {
    const { run, path } = shellWith(files)
    await run('pdf', 'in.matricule', '-o', 'out.pdf', '--gm-notes')
    const back = (await readPdfFile(new Uint8Array(readFileSync(path('out.pdf'))))).records
    expect([ofType(back, 'character')[0].data.notes, ofType(back, 'picture')]).toEqual([
      NOTES,
      [picture('badge')],
    ])
    const pocket = pocketShellWith(files)
    await pocket.run('convert', 'in.matricule', '-o', 'out.html')
    expect(readFileSync(pocket.path('out.html'), 'utf8')).toContain(picture('badge').data.base64)
    expect(readFileSync(pocket.path('out.html'), 'utf8')).toContain('<p>Owes Kat a drink.</p>')
  })

  it('notes edited in a field keep the links of the lines left alone', () => {
    const { data } = characterRecord('james', { notes: 'Trust [[character:kat-id|Kat]].\nBuy rope.' })
    const edit = {
      name: 'notes',
      label: '',
      printed: 'Trust Kat.\nBuy rope.',
      typed: ['Trust Kat.\nSell rope.'],
    }
    const { character, notices } = fillIn(
      game,
      game.defaultRuleset(),
      data,
      { characterId: 'james', stamp: 'a', missing: 0, edits: [edit] },
      '2552-08-30',
    )
    expect([character.notes, notices]).toEqual(['Trust [[character:kat-id|Kat]].\nSell rope.', []])
  })
})
