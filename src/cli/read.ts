import { randomUUID } from 'node:crypto'
import { basename, extname, resolve } from 'node:path'
import { catalogueColumns, planCatalogueImport, type CatalogueImport } from '@/formats/table/catalogue-import'
import { decodeText } from '@/formats/bytes/decode'
import { catalogueFor } from '@/formats/dossier'
import { FILE_EXTENSION } from '@/formats/matricule/envelope'
import { loadGameTable } from '@/formats/table/games'
import { isGzip } from '@/formats/bytes/gzip'
import { readMatricule, type MatriculeFile } from '@/formats/matricule/matricule-file'
import { startsAsPdf } from '@/formats/pdf/signature'
import { namingFile, refusalIn } from '@/formats/problems'
import { checkRecord } from '@/formats/matricule/record-check'
import { loadTableReaders, readingsOf } from '@/formats/table/roster/detect'
import {
  checkedRecords,
  planRosterImport,
  skippedSheets,
  type RosterTarget,
} from '@/formats/table/roster/import'
import { readGrids } from '@/formats/table/spreadsheet/read'
import type { Findings } from '@/formats/table/spreadsheet/table'
import { today } from '@/formats/today'
import { readBytes } from '@/node/files'
import type { Game } from '@/core/game/game'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { newCampaign, ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { fold, MAX_NAME_LENGTH, spellingsOf } from '@/core/i18n/text'
import { loadedGame } from '@/core/game/registry'
import { warn, type Context } from './terminal'

const PROBLEMS_SHOWN = 100

export interface Input extends MatriculeFile {
  /** For a catalogue table: what each of its rows does to the starter pack. */
  catalogueTable?: CatalogueImport & { game: Game }
  /** For a fillable sheet: the changes typed in it, which its records already have. */
  typed?: Message[]
  /** For a PDF: some of its pages show a character that it does not hold. */
  incomplete?: boolean
}

/** A campaign as a table sees it away from the app: with the starter pack alone. */
export async function tableTarget({ words }: Context, campaign: RecordOf<'campaign'>): Promise<RosterTarget> {
  const table = await loadGameTable(campaign.data.game)
  const catalogue = catalogueFor(loadedGame(campaign.data.game), campaign.data, () => undefined)
  return { table, campaign, catalogue, newId: randomUUID, language: words.language }
}

function report(context: Context, { problems, warnings }: Findings): void {
  for (const warning of warnings) warn(context, warning)
  if (problems.length === 0) return
  const more =
    problems.length > PROBLEMS_SHOWN ? [msg('explain.more', { count: problems.length - PROBLEMS_SHOWN })] : []
  const list = [...problems.slice(0, PROBLEMS_SHOWN), ...more].map((it) => `\n  ${context.words.say(it)}`)
  throw new Refusal(msg('cli.problems', { count: problems.length, list: list.join('') }))
}

/** Reads a table into a new campaign: of the game asked for, else of the one that knows most of its headings. */
async function readTable(context: Context, name: string, bytes: Uint8Array): Promise<Input> {
  const readers = await loadTableReaders(context.game ? [context.game] : undefined)
  const grids = await readGrids(
    bytes,
    readers.flatMap(({ game, columns }) => [...columns, ...catalogueColumns(game)]),
  )
  const [best] = readingsOf(grids, readers)
  if (!best) throw new Refusal(msg('tables.noHeader'))

  const { game } = best
  const target = await tableTarget(context, {
    id: randomUUID(),
    type: 'campaign',
    data: newCampaign(game, name),
  })
  if (best.rosters.length > 0) {
    const plan = await planRosterImport(best.rosters, target)
    report(context, { ...plan, warnings: [...skippedSheets(grids, best.rosters), ...plan.warnings] })
    return { content: 'characters', records: await checkedRecords(plan) }
  }
  const catalogueTable = planCatalogueImport(grids, { ...target, game })
  report(context, catalogueTable)
  const entries = catalogueTable.rows.filter(({ fields }) => fields.length > 0).map(({ entry }) => entry)
  const pack = checkRecord({ id: randomUUID(), type: 'pack', data: { game: game.id, name, entries } })
  return { content: 'pack', records: [pack], catalogueTable: { ...catalogueTable, game } }
}

async function readPdf(context: Context, bytes: Uint8Array): Promise<Input> {
  const { readFilledPdf } = await import('@/formats/pdf/file')
  const { records, taken, notices, lost } = await readFilledPdf(bytes, today())
  for (const notice of lost ? [lost, ...notices] : notices) warn(context, notice)
  return { content: 'characters', records, typed: taken, incomplete: lost !== undefined }
}

/** Any file that the app imports, as records. Warnings go to standard error. */
export function readInput(context: Context, file: string): Promise<Input> {
  return namingFile(file, async () => {
    const bytes = await readBytes(resolve(context.terminal.folder, file))
    const ending = extname(file)
    if (ending.toLowerCase() === '.pdf' || startsAsPdf(bytes)) return readPdf(context, bytes)
    const isRecords =
      [`.${FILE_EXTENSION}`, '.json'].includes(ending.toLowerCase()) ||
      isGzip(bytes) ||
      /^\s*\{/.test(decodeText(bytes.subarray(0, 256)))
    return isRecords
      ? readMatricule(bytes)
      : readTable(context, basename(file, ending).slice(0, MAX_NAME_LENGTH), bytes)
  })
}

/** The fight of that name, or else the first. */
export function fightIn(context: Context, records: AnyRecord[], name: string | undefined): RecordOf<'fight'> {
  const fights = ofType(records, 'fight')
  const names = fights.map(({ data }) => data.name)
  const found = fights.find(
    ({ data }) => name === undefined || spellingsOf(data.name).some((it) => fold(it) === fold(name)),
  )
  if (fights.length === 0) throw new Refusal(msg('cli.noFight'))
  if (!found) throw new Refusal(msg('cli.unknownFight', { name: name ?? '', names }))
  if (name === undefined && fights.length > 1) warn(context, msg('cli.severalFights', { names }))
  return found
}

export function noCharacter(file: string, { catalogueTable }: Input): Refusal {
  const problem = msg(catalogueTable ? 'tables.catalogue' : 'problem.noCharacter')
  return refusalIn(file, problem)
}
