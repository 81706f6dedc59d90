import { readFileSync } from 'node:fs'
import { inflateSync } from 'node:zlib'
import { PDFDocument, PDFName, PDFRawStream } from 'pdf-lib'
import { describe, expect, it } from 'vitest'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { readPdfFile } from '@/formats/pdf/file'
import { printDocument } from '@/print'
import { ofType } from '@/core/records/records'
import { shellWith } from '@tests/support/cli'
import { readPdf } from '@tests/support/pdf'
import { campaignRecord } from '@tests/support/records'
import { readFont } from './characters'
import { missingFrom, outsideMargins, overlaps } from './geometry'
import { CASES, sampleFor } from './matter'
import { missionSample, relay } from './missions'

const fileOf = (records) => writeMatricule({ content: 'characters', records })

async function printed(records, ...flags) {
  const { run, path } = shellWith({ 'in.matricule': fileOf(records) })
  const { code, error } = await run('pdf', 'in.matricule', '-o', 'out.pdf', ...flags)
  expect([code, error]).toEqual([0, ''])
  const bytes = new Uint8Array(readFileSync(path('out.pdf')))
  return { bytes, ...(await readPdf(bytes)) }
}
const dossier = (records, ...flags) => printed(records, '--layout', 'mission', ...flags)

/** All that a file holds besides its drawn text: attached data, metadata and bookmarks. */
async function insides(bytes) {
  const objects = (await PDFDocument.load(bytes)).context.enumerateIndirectObjects().map(([, it]) => it)
  const streams = (subtype) =>
    objects.filter(
      (it) => it instanceof PDFRawStream && it.dict.get(PDFName.of('Subtype')) === PDFName.of(subtype),
    )
  const titles = objects.flatMap((it) => it.get?.(PDFName.of('Title'))?.decodeText() ?? [])
  const data = streams('application/json').map((it) => inflateSync(it.contents).toString())
  const pictures = streams('Image').filter(
    (it) => it.dict.get(PDFName.of('ColorSpace')) === PDFName.of('DeviceRGB'),
  )
  return { titles, data: data.join('\n'), pictures: pictures.length }
}

const GM_ONLY = [
  'mission note',
  'motive',
  'past',
  'hero note',
  'deal',
  'mole',
  'scar',
  'ambush',
  'fight note',
  'bunker',
  'betrays',
  'outsider',
  'page text',
  'handout for later',
].map((it) => `SECRET ${it}`)

describe('a mission’s dossier', () => {
  it('gives the GM the notes, the people, the rated fights, the cards and the handouts', async () => {
    const pdf = await dossier(relay(), '--gm-notes')
    expect(
      missingFrom(pdf, [...GM_ONLY, 'Scientist', 'Frost-burnt cheeks', 'Wary · Captured', 'Hold the ford']),
    ).toEqual([])
    expect(pdf.text).toContain('SECRET grunt × 6')
    expect(pdf.text).toMatch(/RATING (EASY|NORMAL|HEROIC|LEGENDARY) .*\d+% wins in 1,000 simulated fights/)
    // Six alike make one card.
    expect(pdf.text.match(/SECRET GRUNT/g)).toHaveLength(1)
    expect(pdf.text).not.toMatch(/\[\[|\*\*|UNLINKED|sequel/i)
    expect(pdf.title).toBe('The silent relay – Mission dossier')
    expect((await insides(pdf.bytes)).pictures).toBe(4)
  })

  it('gives the players nothing of what lies ahead, on the page or in the file', async () => {
    const pdf = await dossier(relay())
    const said = [
      'Reach the bunker before nightfall',
      'a friend in the valley',
      'Scientist',
      'Counts under her breath',
      'Guide',
      'Ilse Varga cousin of Tomas Reyes',
      'Hold the ford',
    ]
    expect(missingFrom(pdf, said)).toEqual([])
    expect(pdf.text).not.toMatch(/SECRET|UNLINKED|\[\[|rating|wary|captured|six years/i)
    const { titles, data, pictures } = await insides(pdf.bytes)
    expect(titles).toEqual(expect.arrayContaining(['The silent relay', 'Stat cards', 'Orders']))
    expect(titles.join() + data).not.toMatch(/SECRET|secret-|mole|varga|reyes|bunker/)
    expect(pictures).toBe(1)
    const { records } = await readPdfFile(pdf.bytes)
    expect(records.map(({ id }) => id).sort()).toEqual(['badge', 'campaign', 'hero', 'second'])
  })

  it('leaves out someone whom a fight hides, though the briefing names them', async () => {
    const records = relay()
    Object.assign(ofType(records, 'fight')[0].data.fighters.at(-1), { characterId: 'varga', hidden: true })
    const { text } = await dossier(records)
    expect(text).toContain('Ilse Varga sent')
    expect(text).not.toContain('Scientist')
  })

  it('starts each handout on a page that carries no data, even with one character', async () => {
    const records = relay()
    records[0].data.missions[1].cast = ['varga']
    const { pages, bytes } = await dossier(records, '--gm-notes', '--omit', 'fights')
    const [orders, letter] = pages.slice(-2).map(({ text }) => text)
    expect(orders).toMatch(/^HANDOUT ORDERS To the squad/)
    expect(orders).not.toMatch(/SECRET|GM/)
    expect(letter).toMatch(/^HANDOUT SECRET LETTER/)
    const alone = await PDFDocument.create()
    alone.addPage((await alone.copyPages(await PDFDocument.load(bytes), [pages.length - 2]))[0])
    expect((await insides(await alone.save())).data).toBe('')
  })

  it.each(['skirmish', 'cry-havoc'])('has the cards of %s, and the points of each side', async (game) => {
    const { setting, dossiers } = sampleFor(game, 'typical', 'en', false).matter
    const cast = dossiers.slice(0, 2).map(({ character }, index) => ({
      id: `c${index}`,
      type: 'character',
      data: {
        ...character,
        campaignId: 'campaign',
        portraitId: null,
        squadId: null,
        role: 'npc',
        name: `Figure-${index}-x`,
      },
    }))
    const missions = [
      {
        id: 'm',
        name: 'Ford',
        level: '',
        briefing: 'Find Figure-0-x.',
        notes: '',
        cast: ['c0', 'c1'],
        done: false,
      },
    ]
    const { fights } = setting.game
    const fighter = {
      id: 'f',
      sideId: 's',
      name: 'Foe',
      characterId: null,
      portraitId: null,
      hero: false,
      hidden: false,
      groupId: null,
      sheet: cast[0].data.sheet,
      status: fights.newStatus(),
    }
    const fight = {
      ...ofType(relay(), 'fight')[0].data,
      game,
      missionId: 'm',
      level: null,
      flow: fights.newFlow(),
      sides: [{ id: 's', name: 'Red', friendly: false }],
      fighters: [fighter],
      opening: [],
    }
    const records = [
      { id: 'campaign', type: 'campaign', data: { ...setting.campaign, squads: [], missions } },
      ...cast,
      { id: 'fight', type: 'fight', data: fight },
    ]
    const gm = await dossier(records, '--gm-notes')
    expect(gm.text).toMatch(/Red \(1\) · \d+ points Foe/)
    expect(missingFrom({ text: gm.pages.at(-1).text }, ['Figure-0-x', 'Figure-1-x', 'Foe'])).toEqual([])
    const players = await dossier(records)
    expect([players.pages.length, /Figure-1|Foe/i.test(players.text)]).toEqual([1, false])
  })

  it.each(CASES)('prints the %s case within the margins and without overlap', async (kind) => {
    const options = { language: 'fr', paper: 'letter', layout: 'mission', gmNotes: true } as const
    const pdf = await readPdf((await printDocument(await missionSample(kind, true), options, readFont)).bytes)
    expect([outsideMargins(pdf), overlaps(pdf)]).toEqual([[], []])
    expect(pdf.text).not.toMatch(/dossier\.[a-z]|##|undefined|NaN/)
    if (kind === 'extreme')
      for (const word of ['Depth-7-x', 'Row-69-x', 'Quote-69-x', 'Last heading'])
        expect(pdf.text.split(word)).toHaveLength(6)
  })
})

describe('--layout mission', () => {
  it('takes the mission that is named, or the current one, or the first', async () => {
    const records = relay()
    expect((await dossier(records, '--mission', 'secret SÉQUEL')).title).toMatch(/^SECRET sequel/)
    expect((await dossier(records)).title).toMatch(/^The silent relay/)
    records[0].data.missionId = null
    expect((await dossier(records)).title).toMatch(/^SECRET sequel/)
  })

  it.each([
    [
      relay,
      ['--layout', 'mission', '--mission', 'Moon'],
      /no mission is called “Moon”; the file holds: .*The silent relay/,
    ],
    [() => [campaignRecord()], ['--layout', 'mission'], /in.matricule.*holds no mission/],
    [relay, ['--mission', 'The silent relay'], /--mission needs --layout mission/],
    [relay, ['--layout', 'mission', '--fight', 'x'], /holds all of its fights/],
  ])('says what is wrong (%#)', async (records, flags, problem) => {
    const { code, error } = await shellWith({ 'in.matricule': fileOf(records()) }).run(
      'pdf',
      'in.matricule',
      '-o',
      'out.pdf',
      ...flags,
    )
    expect([code, error]).toEqual([1, expect.stringMatching(problem)])
  })
})

it('a campaign’s booklet has its missions, and their secrets only for the GM', async () => {
  const players = await printed(relay(), '--layout', 'booklet')
  expect(players.pages[0].text).toMatch(/MISSIONS .*The silent relay Heroic · Current 2/)
  expect(players.pages[1].text).toContain('went silent at dawn')
  expect(players.text).not.toMatch(/SECRET (sequel|mission note|motive|ambush|fight note|page text|handout)/i)
  expect(JSON.stringify(await insides(players.bytes))).not.toMatch(/sequel/i)
  const gm = await printed(relay(), '--layout', 'booklet', '--gm-notes')
  expect(missingFrom(gm, [...GM_ONLY, 'SECRET sequel briefing'])).toEqual([])
  expect(gm.text).not.toContain('SECRET GRUNT')
  expect((await printed(relay(), '--layout', 'booklet', '--omit', 'missions')).text).not.toContain(
    'went silent',
  )
})

it('a fight’s notes are on the GM’s fight sheet alone', async () => {
  const records = relay()
  ofType(records, 'fight')[0].data.notes += '[[picture:secret-room|]]'
  const gm = await printed(records, '--layout', 'fight', '--gm-notes')
  expect(gm.text).toContain('SECRET fight note: they wait under the bridge.')
  expect(ofType((await readPdfFile(gm.bytes)).records, 'picture').map(({ id }) => id)).toEqual([
    'secret-room',
    'badge',
  ])
  const players = await printed(records, '--layout', 'fight')
  expect(players.text + (await insides(players.bytes)).data).not.toMatch(/fight note|secret-room/)
})
