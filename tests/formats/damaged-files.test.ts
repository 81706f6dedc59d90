import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { catalogueRows } from '@/formats/table/catalogue-columns'
import { checkedRecords } from '@/formats/table/plan'
import { writeCsv } from '@/formats/table/spreadsheet/csv'
import { translatorFor } from '@/locales/translator'
import { nodeDisk } from '@/node/disk'
import { Mirror } from '@/vault/mirror'
import { writeBackup } from '@tests/support/backups'
import { Refusal } from '@/core/i18n/message'
import { LANGUAGES } from '@/core/i18n/text'
import { readTimeline } from '@/storage/timelines'
import { damagedBytes, damagedGzippedJson, damagedJson, damagedZip } from '@tests/support/damage'
import { damagedPdf } from '@tests/support/pdf-damage'
import { fixture, NOW, temporaryFolder } from '@tests/support/files'
import { catalogue } from '@tests/support/halo'
import {
  importCharacters,
  importPacks,
  importPdf,
  restoreBackup,
  rowsOf,
  save,
} from '@tests/support/importing'
import { campaignRecord, game } from '@tests/support/records'
import { asFrenchExcel, ROSTER_ROWS } from '@tests/support/roster-rows'
import { planOf } from '@tests/support/roster-table'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

/** `FUZZ_RUNS=2000 npm test -- damaged-files` looks harder. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 60)

async function importTable(workspace, bytes) {
  const { entries: rows, problems } = await planOf(bytes)
  if (problems[0]) throw new Refusal(problems[0])
  const data = { game: game.id, name: 'Table', entries: rows.map(({ entry }) => entry), tables: {} }
  await save(workspace, { put: [{ id: 'table', type: 'pack', data }] })
}

async function importRoster(workspace, bytes) {
  const plan = await planOf(bytes)
  if (plan.problems[0]) throw new Refusal(plan.problems[0])
  await save(workspace, { put: await checkedRecords(plan), checked: true })
}

async function restoreMirrorFile(workspace, bytes) {
  const folder = temporaryFolder()
  mkdirSync(join(folder, 'mirror', 'character'), { recursive: true })
  writeFileSync(join(folder, 'mirror', 'character', 'eloise.json'), bytes)
  return restoreBackup(
    workspace,
    await writeBackup(new Mirror(nodeDisk, folder, (task) => task()).rows(), NOW),
  )
}

const table = catalogueRows({ game, catalogue }, 'weapon', 'fr').slice(0, 5)

/**
 * A format is one line: a sound file, how to damage it, and how the app takes it in.
 * The last may give the problems of a file that it took in part, as a restore does.
 */
const FORMATS = [
  ['.matricule file', fixture('characters.matricule'), damagedJson, importCharacters],
  ['pack', fixture('pack.matricule'), damagedJson, importPacks],
  ['backup', fixture('backup.matricule'), damagedGzippedJson, restoreBackup],
  ['mirror file', fixture('mirror-file.json'), damagedJson, restoreMirrorFile],
  ['filled PDF', fixture('filled.pdf'), await damagedPdf(fixture('filled.pdf')), importPdf],
  ['CSV table', writeCsv(table, 'fr'), damagedBytes, importTable],
  ['XLSX table', await writeXlsxFile(table).toBuffer(), damagedZip, importTable],
  ['CSV roster', asFrenchExcel(), damagedBytes, importRoster],
  ['XLSX roster', await writeXlsxFile(ROSTER_ROWS).toBuffer(), damagedZip, importRoster],
]

function expectClear(reason) {
  expect(JSON.stringify(reason)).not.toContain('problem.unexpected')
  // The translator gives back the key of a message that it cannot word.
  for (const language of LANGUAGES)
    expect(translatorFor(language).say(reason)).not.toMatch(
      /(problem|spreadsheet|pdf|halo\.import|(?<!\.)tables)\.\w/,
    )
}

/** What a restart would do with it: read each record, and work out each character and its timeline. */
async function unreadableIn(workspace) {
  const { repository } = openWorkspace(workspace)
  const readings = await repository.read((await rowsOf(workspace)).map(({ id }) => id))
  for (const { id, record } of readings.filter((it) => it.record?.type === 'character')) {
    game.statBlock(record.data.sheet, game.defaultRuleset())
    await readTimeline(repository, 'character', id)
  }
  return readings.filter(({ problem }) => problem)
}

async function outcomeOf(open, bytes) {
  const workspace = await workspaceWith(campaignRecord())
  const before = await rowsOf(workspace)
  let problems
  try {
    problems = (await open(workspace, bytes)) ?? []
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    expectClear(error.reason)
    await workspace.flush()
    expect(await rowsOf(workspace)).toEqual(before)
    return 'reported'
  }
  problems.forEach(expectClear)
  expect((await unreadableIn(workspace)).length).toBeLessThanOrEqual(problems.length)
  return problems.length > 0 ? 'reported' : 'opened'
}

it.each(FORMATS)(
  'a damaged %s is refused clearly with nothing written, or gives valid data',
  async (_, sound, damaged, open) => {
    expect(await outcomeOf(open, sound)).toBe('opened')
    const outcomes = new Set()
    const property = fc.asyncProperty(
      damaged(sound),
      async (bytes) => void outcomes.add(await outcomeOf(open, bytes)),
    )
    await fc.assert(property, { numRuns: RUNS, endOnFailure: true })
    expect(outcomes).toContain('reported')
    expect({}.polluted).toBeUndefined()
  },
  RUNS * 1000,
)
