import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { PDFDocument, PDFName } from 'pdf-lib'
import { describe, expect, it } from 'vitest'
import { catalogueFor } from '@/formats/dossier'
import { loadTarget } from '@/formats/table/games'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { charactersPost, PROSE_PARTS } from '@/formats/post/character'
import { fightPost } from '@/formats/post/log'
import { POST_FORMATS } from '@/formats/post/post'
import { writePost } from '@/formats/post/write'
import { prepareGame } from '@/formats/matricule/record-check'
import { exportRoster } from '@/formats/table/roster/export'
import { runPdfJob } from '@/host/pdf-job'
import { translatorFor } from '@/locales/translator'
import { withFigures } from '@/print/fight-figures'
import { isFillable, loadPrinter } from '@/print/games'
import { publicFight } from '@/core/secrets/fight-projection'
import { idsOfMissionsToCome } from '@/core/campaign/mission-contents'
import { handoutOf } from '@/core/secrets/handout'
import { notesFolder } from '@/formats/markdown/folder'
import { fightFor } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'
import { gameIds } from '@/core/game/registry'
import { fightsAround, gatherCampaign, gatherCharacters, gatherFight } from '@/storage/transfer'
import { excerpt } from '@/ui/features/print/excerpt'
import { useAudience } from '@/ui/features/export/audience'
import { readFont } from '@tests/print/characters'
import { pocketShellWith, shellWith } from '@tests/support/cli'
import { sequentialIds } from '@tests/support/halo'
import { readPdf } from '@tests/support/pdf'
import { attachedText, rewritten } from '@tests/support/pdf-damage'
import { secretCampaign, tokensIn } from '@tests/support/secret-campaign'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

const GAMES = await Promise.all(gameIds().map(prepareGame))
const words = translatorFor('en')
const textOf = (bytes) => Buffer.from(bytes).toString()
const fileOf = (records) => writeMatricule({ content: 'characters', records })

/** Its pages, its attachment, and every string of its objects: metadata, bookmarks and form fields. */
async function partsOfPdf(name, bytes) {
  const { catalog } = await PDFDocument.load(new Uint8Array(bytes))
  const attached = catalog.has(PDFName.of('AF')) ? await attachedText(bytes) : ''
  const objects = Buffer.from(await rewritten(bytes, () => undefined))
    .toString('latin1')
    .replace(/stream\n.*?\nendstream/gs, '')
    .replace(/<FEFF([0-9A-F]*)>/g, (_, hex) => Buffer.from(hex, 'hex').swap16().toString('utf16le'))
  return { [`${name}, pages`]: (await readPdf(bytes)).text, [`${name}, data`]: attached + objects }
}

/** What each of the window's dialogs is given, from a window that has read nothing but the campaign. */
async function parcelsOf(records) {
  const workspace = openWorkspace(await workspaceWith(...records))
  await workspace.load(['field'])
  const [campaign] = ofType(records, 'campaign')
  const [fight] = ofType(records, 'fight')
  const ids = ofType(records, 'character').map(({ id }) => id)
  const around = async (found) => ({ records: found, elsewhere: await fightsAround(workspace, found) })
  return {
    characters: await around(await gatherCharacters(workspace, ids, { packs: true })),
    squad: await around(
      await gatherCharacters(workspace, ['ada', 'bo', 'zqxcharacterid'], { missions: true }),
    ),
    campaign: await around(await gatherCampaign(workspace, campaign, ids)),
    fight: { records: await gatherFight(workspace, fight) },
  }
}

const leaving = (parcel, forGm) => Object.assign(useAudience(parcel), { forGm }).records

/** By name, all that each exit but the PDFs gives out. */
async function textExits(game, records, forGm) {
  const parcels = await parcelsOf(records)
  const [campaign] = ofType(records, 'campaign')
  const fight = fightFor(forGm, ofType(records, 'fight')[0].data, campaign.data)
  const characters = leaving(parcels.characters, forGm)
  const exits = {}
  for (const [name, parcel] of Object.entries(parcels)) {
    const bytes = fileOf(leaving(parcel, forGm))
    await readMatricule(bytes)
    exits[`${name} file`] = textOf(bytes)
  }
  const catalogue = catalogueFor(game, campaign.data, () => undefined)
  const target = await loadTarget(campaign, () => catalogue, sequentialIds(), 'en')
  exits.table = textOf((await exportRoster(characters, target)).bytes)
  const log = fightPost(fight, { round: null, numbers: true, secrets: forGm }, words)
  for (const format of POST_FORMATS) {
    exits[`characters in ${format}`] = writePost(charactersPost(characters, PROSE_PARTS, words), format)
    exits[`log in ${format}`] = writePost(log, format)
  }
  const handouts = records.map((it) =>
    it.id === 'ada' || it.type === 'page' ? handoutOf(it, records, []) : null,
  )
  exits.screen = JSON.stringify([
    publicFight(game, { ...fight, phase: 'running' }, campaign.data.ruleset),
    handouts.map((it) => it && [it.name, it.text, it.imageId]),
  ])
  exits.notes = notesFolder(leaving(parcels.campaign, forGm), words)
    .map(({ name, bytes }) => name + textOf(bytes))
    .join()

  const { run, path } = pocketShellWith({ 'in.matricule': fileOf(parcels.campaign.records) })
  // A pocket sheet has no GM's copy.
  for (const name of ['out.matricule', 'out.csv', ...(forGm ? [] : ['out.html'])]) {
    const { code, out, error } = await run(
      'convert',
      'in.matricule',
      '-o',
      name,
      ...(forGm ? ['--gm-notes'] : []),
    )
    expect(code, error).toBe(0)
    exits[`convert to ${name}`] = [out, error, readFileSync(path(name))].join('\n')
  }
  return exits
}

async function pdfExits(game, records, forGm) {
  const parcels = await parcelsOf(records)
  const exits = {}
  const shell = shellWith({
    'campaign.matricule': fileOf(parcels.campaign.records),
    'fight.matricule': fileOf(parcels.fight.records),
  })
  for (const layout of (await loadPrinter(game.id)).layouts) {
    if (layout.scope === 'campaign' && forGm) continue
    const kinds = { fight: ['fight'], campaign: ['campaign'] }[layout.scope] ?? ['campaign', 'fight']
    for (const kind of kinds) {
      const flags = ['--layout', layout.id, ...(forGm ? ['--gm-notes'] : [])]
      const { code, out, error } = await shell.run('pdf', `${kind}.matricule`, '-o', 'out.pdf', ...flags)
      expect(code, error).toBe(0)
      expect(tokensIn(out + error)).toEqual([])
      Object.assign(exits, await partsOfPdf(`${layout.id} of a ${kind}`, readFileSync(shell.path('out.pdf'))))
    }
    const parcel = layout.scope === 'character' ? parcels.characters : parcels.fight
    const bytes = excerpt(withFigures(leaving(parcel, forGm)), layout)
    const options = {
      language: 'en',
      paper: 'a4',
      layout: layout.id,
      fillable: isFillable(layout),
      gmNotes: forGm,
    }
    const news = []
    await runPdfJob({ bytes, options }, readFont, (it) => news.push(it))
    expect(news.at(-1)).toEqual({ done: true })
    for (const { name, bytes: pdf } of news.flatMap(({ file }) => file ?? []))
      Object.assign(exits, await partsOfPdf(`${layout.id} from the window ${name}`, pdf))
  }
  return exits
}

const leaksOf = (exits) =>
  Object.entries(exits).flatMap(([name, text]) =>
    tokensIn(`${name} ${text}`).map((token) => `${name}: ${token}`),
  )
const tokenless = (exits) => Object.keys(exits).filter((name) => tokensIn(exits[name]).length === 0)

describe.each(GAMES)('$id', (game) => {
  const [example] = fc.sample(secretCampaign(game), { seed: 14, numRuns: 1 })

  it('lets no secret into a file, a table, a post or the players’ screen', async () => {
    const property = fc.asyncProperty(secretCampaign(game), async (records) => {
      const exits = await textExits(game, records, false)
      expect(leaksOf(exits)).toEqual([])
      expect(Object.keys(exits).filter((name) => !exits[name].includes('Ada'))).toEqual([])
    })
    await fc.assert(property, { seed: 14, numRuns: 12, endOnFailure: true })
  })

  it('keeps a mission to come out of what the window gives the players', async () => {
    const records = example.map((it) => {
      if (it.type !== 'campaign') return it
      const [ford] = it.data.missions
      const sequel = { ...ford, id: 'zqxsequelid', name: 'zqxsequel', briefing: 'zqxsequelbriefing' }
      return { ...it, data: { ...it.data, missions: [ford, sequel] } }
    })
    const { squad, campaign } = await parcelsOf(records)
    const toCome = idsOfMissionsToCome(ofType(records, 'campaign')[0].data)
    for (const parcel of [squad, campaign]) {
      const tokensFor = (forGm) => tokensIn(textOf(fileOf(leaving({ ...parcel, toCome }, forGm))))
      expect(tokensFor(false)).toEqual([])
      expect(tokensFor(true)).toContain('zqxsequelbriefing')
    }
  })

  it('lets no secret into a PDF', { timeout: 300_000 }, async () => {
    const property = fc.asyncProperty(secretCampaign(game), async (records) => {
      expect(leaksOf(await pdfExits(game, records, false))).toEqual([])
    })
    await fc.assert(property, { seed: 14, numRuns: 1, endOnFailure: true })
  })

  it(
    'shows the tokens in every GM’s copy, so that finding none means something',
    { timeout: 300_000 },
    async () => {
      const exits = { ...(await textExits(game, example, true)), ...(await pdfExits(game, example, true)) }
      expect(tokenless(exits)).toEqual([])
      expect(tokensIn(exits['campaign file'])).toEqual(tokensIn(JSON.stringify(example)))
    },
  )

  it('prints no GM note or tag when a file is inspected', async () => {
    const { run } = shellWith({ 'in.matricule': fileOf(example) })
    for (const args of [['show'], ['show', '--json'], ['check'], ['odds', 'Ada', 'Bo']]) {
      const { code, out, error } = await run(args[0], 'in.matricule', ...args.slice(1))
      expect(code, error).toBe(0)
      expect(out + error).not.toMatch(/zqx(notes|tag|missionnotes|unknown)/)
    }
  })
})
