import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { readPdfFile } from '@/formats/pdf/file'
import { ofType } from '@/core/records/records'
import { shellWith } from '@tests/support/cli'
import { readPdf } from '@tests/support/pdf'
import { attachedText } from '@tests/support/pdf-damage'
import { portraitRecord } from '@tests/support/records'

/** The sample fight, with GM notes, a hidden character, a hidden copy and a secret roll. */
function ambush() {
  const { records } = JSON.parse(readFileSync('resources/examples/ambush.matricule', 'utf8'))
  const [campaign] = ofType(records, 'campaign')
  const fight = ofType(records, 'fight')[0].data
  const characters = ofType(records, 'character')
  const mission = { id: 'm', name: 'Ford', level: 'heroic', briefing: '', notes: 'SECRET', done: false }
  Object.assign(campaign.data, { missions: [{ ...mission, cast: [] }] })
  for (const { data } of characters) data.gmNotes = 'SECRET'
  Object.assign(characters[3].data, { name: 'SECRET mole', portraitId: 'secret-face' })
  Object.assign(fight.fighters[3], { hidden: true })
  Object.assign(fight.fighters[4], { portraitId: 'elite' })
  Object.assign(fight.fighters.at(-1), { name: 'SECRET sniper', hidden: true })
  fight.missionId = 'm'
  fight.log = [{ title: 'SECRET', roll: null, events: [], step: 0, round: 0, fighterIds: [], secret: true }]
  const all = [...records, portraitRecord('secret-face'), portraitRecord('elite')]
  return writeMatricule({ content: 'characters', records: all })
}

async function printed(...flags) {
  const { run, path } = shellWith({ 'in.matricule': ambush() })
  const { code, error } = await run('pdf', 'in.matricule', '-o', 'out.pdf', ...flags)
  expect(code, error).toBe(0)
  return { bytes: new Uint8Array(readFileSync(path('out.pdf'))), error }
}

describe.each(['sheet', 'booklet', 'cards', 'fight'])('a fight printed as %s', (layout) => {
  it('keeps every secret off the pages and out of the data, unless asked', async () => {
    const players = await printed('--layout', layout)
    expect(await attachedText(players.bytes)).not.toContain('SECRET')
    expect((await readPdf(players.bytes)).text).not.toContain('SECRET')
    expect(players.error.includes('2 hidden fighters are left out')).toBe(layout !== 'fight')
    const gm = await printed('--layout', layout, '--gm-notes')
    expect(await attachedText(gm.bytes)).toMatch(/SECRET mole/)
    expect((await readPdf(gm.bytes)).text).toMatch(/SECRET sniper/i)
  })
})

it('a fight sheet carries its fight, with its characters, portraits and level', async () => {
  const { records } = await readPdfFile((await printed('--layout', 'fight')).bytes)
  const [{ data: fight }] = ofType(records, 'fight')
  expect(fight.fighters).toHaveLength(10)
  expect(ofType(records, 'character').map(({ data }) => data.name)).toEqual([
    'Inès Valcourt',
    'Kenji Haugen',
    'Noor Sarrazin',
  ])
  expect(ofType(records, 'portrait').map(({ id }) => id)).toEqual(['elite'])
  expect(ofType(records, 'campaign')[0].data.missions).toMatchObject([{ id: 'm', level: 'heroic' }])
})

it('convert says what it leaves out, and leaves the hidden character with it', async () => {
  const { run, path } = shellWith({ 'in.matricule': ambush() })
  const warnings = {
    'out.matricule':
      '1 secret page, 1 unrevealed map, 2 hidden figures, 1 secret log entry left out; --gm-notes keeps them',
    'out.csv': 'status of 3 characters, 1 hidden figure left out; --gm-notes keeps them',
  }
  for (const [name, warning] of Object.entries(warnings)) {
    const { out, error } = await run('convert', 'in.matricule', '-o', name)
    expect([out, error]).toEqual([`${name}: 6 characters\n`, expect.stringContaining(warning)])
    expect(readFileSync(path(name), 'utf8')).not.toContain('SECRET')
  }
})
