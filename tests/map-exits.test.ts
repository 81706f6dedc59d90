import { readFileSync } from 'node:fs'
import { PDFDocument } from 'pdf-lib'
import { describe, expect, it } from 'vitest'
import { keyOf } from '@/core/map/key'
import { sceneOf } from '@/core/map/scene'
import { gmCopy } from '@/core/secrets/players-view'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { shellWith } from '@tests/support/cli'
import { EVERYWHERE, mappedFight } from '@tests/support/mapped-fight'
import { readPdf } from '@tests/support/pdf'
import { attachedText, rewritten } from '@tests/support/pdf-damage'
import { campaignRecord, game } from '@tests/support/records'
import { tokensIn } from '@tests/support/secret-campaign'
import { importPdf } from '@tests/support/importing'
import { workspaceWith } from '@tests/support/workspace'

async function ran(records, command, output, ...flags) {
  const { run, path } = shellWith({
    'in.matricule': writeMatricule({ content: 'characters', records: gmCopy(records) }),
  })
  const { code, error } = await run(command, 'in.matricule', '-o', output, ...flags)
  expect(code, error).toBe(0)
  return { bytes: readFileSync(path(output)), error }
}

async function printed(records, layout, ...flags) {
  const { bytes } = await ran(records, 'pdf', 'out.pdf', '--layout', layout, ...flags)
  return {
    bytes,
    text: (await readPdf(bytes)).text,
    pages: (await PDFDocument.load(new Uint8Array(bytes))).getPageCount(),
    hasPicture: Buffer.from(await rewritten(bytes, () => undefined)).includes('/Subtype /Image'),
  }
}

describe('a fight’s map on paper', { timeout: 60_000 }, () => {
  it('is whole for the GM, with its picture, a scale and a key', async () => {
    const { text, pages, hasPicture, bytes } = await printed(mappedFight(), 'fight', '--gm-notes')
    expect([pages, hasPicture]).toEqual([2, true])
    for (const words of ['CAMP', 'ZQXLAIR', 'One square: 2 m', 'Medium (+5)', 'aboard: Cy'])
      expect(text).toContain(words)
    expect(tokensIn(await attachedText(bytes))).toEqual(expect.arrayContaining(['zqxmap', 'zqxpicture']))
  })

  it('has only what is revealed for the players, and no picture that it cannot mask', async () => {
    const { text, pages, hasPicture, bytes } = await printed(mappedFight(), 'fight')
    const attached = await attachedText(bytes)
    expect([pages, hasPicture]).toEqual([2, false])
    expect(text).toContain('CAMP')
    expect(tokensIn(text + attached)).toEqual([])
    expect(attached).not.toMatch(/77\.7|base64/)
    expect((await printed(mappedFight({ revealed: [EVERYWHERE] }), 'fight')).hasPicture).toBe(true)
  })

  it('is left out for the players until it is shared', async () => {
    expect((await printed(mappedFight({ shared: false }), 'fight')).pages).toBe(1)
  })

  it('gives no fixed cover to a figure that stands on it', async () => {
    const records = mappedFight()
    const [ada, bo] = records[1].data.fighters
    ada.status.cover = 7
    Object.assign(bo, { place: undefined, status: { ...bo.status, cover: 10 } })
    records[1].data.map.shared = false
    for (const flags of [['--gm-notes'], []]) {
      const { text } = await printed(records, 'fight', ...flags)
      expect(text.match(/cover \+\d+/gi).map((it) => it.split('+')[1])).toEqual(['10'])
    }
  })

  it('is in the GM’s dossier of its mission, and not in the players’', async () => {
    const records = mappedFight()
    records[0].data.missions = [
      { id: 'raid', name: 'Raid', level: 'normal', cast: [], briefing: 'Go', notes: '', done: false },
    ]
    records[1].data.missionId = 'raid'
    expect((await printed(records, 'mission', '--gm-notes')).text).toContain('ZQXLAIR')
    expect((await printed(records, 'mission')).text).not.toContain('One square')
  })
})

describe('a fight sheet', { timeout: 60_000 }, () => {
  it('opens again with its map', async () => {
    const workspace = await workspaceWith(campaignRecord())
    await importPdf(workspace, (await printed(mappedFight(), 'fight', '--gm-notes')).bytes)
    const map = workspace.get('map', workspace.all('fight')[0].data.map.id)
    expect([map.features.length, workspace.get('picture', map.pictureId).name]).toEqual([8, 'zqxpicture'])
  })
})

describe('a converted file', () => {
  it('holds no more of a map than the players see, and says so', async () => {
    const { bytes, error } = await ran(mappedFight(), 'convert', 'out.matricule')
    expect(tokensIn(String(bytes))).toEqual([])
    expect(String(bytes)).toContain('Camp')
    expect(error).toContain('1 unrevealed map')
  })
})

describe('a map’s key', () => {
  it('gives each token a tag of its own, and each kind of terrain one line', () => {
    const [campaign, { data }, map] = mappedFight()
    const names = ['Unggoy 1', 'Kig-yar 1', 'Unggoy 2', 'Ann', 'Al']
    const fighters = names.map((name, at) => ({ ...data.fighters[0], id: `f${at}`, name }))
    const scene = sceneOf(
      game,
      { fight: { ...data, fighters }, map: map.data, ruleset: campaign.data.ruleset },
      true,
    )
    expect(scene.figures.map(({ tag }) => tag)).toEqual(['U1', 'K1', 'U2', 'Aa', 'Ab'])
    // Water, wall, door, cover and objective.
    expect(keyOf(scene).terrain).toHaveLength(5)
  })
})
