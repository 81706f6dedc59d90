import { gunzipSync } from 'node:zlib'
import { describe, expect, it, vi } from 'vitest'
import { readMatricule } from '@/formats/matricule/matricule-file'
import { FORMAT_VERSION, migrate } from '@/formats/matricule/migrations'
import { readPdfFile } from '@/formats/pdf/file'
import { ofType } from '@/core/records/records'
import { gameIds, loadGame } from '@/core/game/registry'
import { readTimeline } from '@/storage/timelines'
import { fixture } from '@tests/support/files'
import { encode } from '@tests/support/records'
import { openWorkspace } from '@tests/support/workspace'

// A release of the future, whose step counts its visits to each part. An entry and a deck take no unknown field.
vi.mock('@/formats/matricule/migration-steps', async (original) => {
  const count = (part) => (part.visits = (part.visits ?? 0) + 1)
  const entry = (part, game) =>
    (part.description = `${game}:${typeof part.description === 'string' ? part.description : ''}`)
  const deck = (part) => (part.name = `seen:${typeof part.name === 'string' ? part.name : ''}`)
  return {
    MIGRATIONS: [
      ...(await original()).MIGRATIONS,
      { sheet: count, draft: count, mission: count, entry, deck },
    ],
  }
})

const TODAY = FORMAT_VERSION - 1
const rowsIn = (name) => JSON.parse(gunzipSync(fixture(name, TODAY))).records
const everyGame = rowsIn('games-backup.matricule')

/** Found by looking everywhere, with no knowledge of where a record keeps them. */
function found(value, isWanted) {
  if (typeof value !== 'object' || value === null) return []
  return [...(isWanted(value) ? [value] : []), ...Object.values(value).flatMap((it) => found(it, isWanted))]
}
const sheetsIn = (value) => found(value, (it) => 'sheet' in it).map(({ sheet }) => sheet)
const entriesIn = (value) => found(value, (it) => 'kind' in it && 'sources' in it)

function expectEach(parts, check) {
  expect(parts).not.toEqual([])
  expect(parts.filter((it) => !check(it))).toEqual([])
}
const once = ({ visits }) => visits === 1
const expectEntries = (value, game = 'halo') =>
  expectEach(
    entriesIn(value),
    ({ description }) => description.startsWith(`${game}:`) && !description.startsWith(`${game}:${game}:`),
  )

describe.each(gameIds())('in %s, a step reaches once', (game) => {
  const migrated = (type) =>
    everyGame.filter((row) => row.type === type && row.data.game === game).map((row) => migrate(row, TODAY))

  it.each(['character', 'fight'])('each sheet of a %s', (type) => {
    expectEach(sheetsIn(migrated(type)), once)
  })

  it.each(['fighters', 'opening'])('each entry owned in a fight’s %s', (list) => {
    expectEntries(migrated('fight')[0].data[list], game)
  })

  it('each entry of a pack', async () => {
    const pack = { id: 'pack', type: 'pack', data: (await loadGame(game)).starterPack() }
    const file = encode({ format: 'matricule', version: TODAY, content: 'pack', records: [pack] })
    expectEntries((await readMatricule(file)).records, game)
  })

  it('a sheet that a fight holds twice as one object', () => {
    const { data, ...row } = everyGame.find((it) => it.id === `${game}-fight`)
    expectEach(sheetsIn(migrate({ ...row, data: { ...data, opening: data.fighters } }, TODAY)), once)
  })
})

describe('a step reaches', () => {
  it('a file', async () => {
    const { records } = await readMatricule(fixture('characters.matricule', TODAY))
    expectEach(sheetsIn(records), once)
    expectEntries(records)
  })

  it('a PDF', async () => {
    const { records } = await readPdfFile(fixture('filled.pdf', TODAY))
    expectEach(sheetsIn(records), once)
    expectEntries(records)
  })

  it('each version in a history', async () => {
    const workspace = openWorkspace()
    const { database } = workspace.repository
    await database.records.bulkPut(rowsIn('backup.matricule'))
    const history = await database.records.get('history-eloise')
    expect(migrate(history, TODAY).data).toEqual(history.data)
    const versions = await readTimeline(workspace.repository, 'character', 'eloise')
    expect(sheetsIn(versions).map(({ visits }) => visits)).toEqual([1, 1])
    expectEntries(versions)
  })

  it('the rank that a ledger remembers', () => {
    const { data, ...row } = rowsIn('backup.matricule').find(({ id }) => id === 'eloise')
    data.sheet.build.ledger.push({ previous: structuredClone(data.sheet.build.species) })
    expectEntries(migrate({ ...row, data }, TODAY).data.sheet.build.ledger)
  })

  it('drafts, missions, decks and entries, in use or in the bin', () => {
    const mission = everyGame.find(({ id }) => id === 'scrap-mission').data.mission
    const campaign = { id: 'campaign', type: 'campaign', data: { missions: [mission] } }
    const draft = rowsIn('backup.matricule').find(({ type }) => type === 'draft')
    const records = [...everyGame, campaign, draft].map((row) => migrate(row, TODAY))
    expect(found(records, (it) => 'stage' in it || 'briefing' in it).map(({ visits }) => visits)).toEqual([
      1, 1, 1, 1, 1,
    ])
    expectEach(
      found(records, (it) => 'cards' in it),
      ({ name }) => /^seen:(?!seen)/.test(name),
    )
    expectEntries(ofType(records, 'scrap'))
  })
})
