import { randomUUID } from 'node:crypto'
import { basename, extname, resolve } from 'node:path'
import { decodeText } from '@/formats/bytes/decode'
import { catalogueFor } from '@/formats/dossier'
import { FILE_EXTENSION } from '@/formats/matricule/extension'
import type { PlannedEntry } from '@/formats/table/catalogue-import'
import { gamesWithTables, loadTarget, type Target } from '@/formats/table/games'
import { isGzip } from '@/formats/bytes/gzip'
import { readMatricule, type MatriculeFile } from '@/formats/matricule/matricule-file'
import { MAX_MAP_FILE_BYTES } from '@/formats/limits'
import { MAP_ENDINGS, startsAsMap } from '@/formats/map/signature'
import { startsAsPdf } from '@/formats/pdf/signature'
import { namingFile, refusalIn } from '@/formats/problems'
import { checkRecord, prepareGame } from '@/formats/matricule/record-check'
import { hasNames } from '@/formats/table/layout'
import { CHARACTERS, listingOf } from '@/formats/table/listing'
import { checkedRecords, planImport, type ImportPlan } from '@/formats/table/plan'
import { isUnrivalled, nothingIn, readingsOf, readSource, type Reading } from '@/formats/table/source'
import { today } from '@/formats/today'
import { readBytes } from '@/node/files'
import type { Game } from '@/core/game/game'
import { currentMission, type Mission } from '@/core/campaign/cast'
import { msg, Refusal, type Message, type MessageKey } from '@/core/i18n/message'
import { newCampaign, ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { fold, MAX_NAME_LENGTH, spellingsOf } from '@/core/i18n/text'
import { warn, type Context } from './terminal'
import type { GameTable } from '@/formats/table/game-table'

const PROBLEMS_SHOWN = 100

export interface Input extends MatriculeFile {
  /** For a catalogue table: what each of its rows does to the starter pack. */
  catalogueTable?: { entries: PlannedEntry[]; game: Game; table: GameTable }
  /** For a fillable sheet: the changes typed in it, which its records already have. */
  typed?: Message[]
  /** For a PDF: some of its pages show a character that it does not hold. */
  incomplete?: boolean
  /** For a Universal VTT map: what its records lack of it. */
  importedMap?: { losses: Message[] }
}

/** A campaign as a table sees it away from the app: with the starter pack alone. */
export function tableTarget({ words }: Context, campaign: RecordOf<'campaign'>): Promise<Target> {
  return loadTarget(
    campaign,
    (game) => catalogueFor(game, campaign.data, () => undefined),
    randomUUID,
    words.language,
  )
}

function report(context: Context, { problems, warnings }: ImportPlan): void {
  for (const warning of warnings) warn(context, warning)
  if (problems.length === 0) return
  const more =
    problems.length > PROBLEMS_SHOWN ? [msg('explain.more', { count: problems.length - PROBLEMS_SHOWN })] : []
  const list = [...problems.slice(0, PROBLEMS_SHOWN), ...more].map((it) => `\n  ${context.words.say(it)}`)
  throw new Refusal(msg('cli.problems', { count: problems.length, list: list.join('') }))
}

/** Says which game and kind were chosen, where another knows half the headings or fits as well. */
function tellDoubts(context: Context, [best, ...others]: [Reading, ...Reading[]]): void {
  const { game, listings } = best.target
  if (others.some(({ own }) => own * 2 >= best.own && best.tables.every(({ grid }) => !grid.passages)))
    warn(context, msg('cli.gameChosen', { game: msg(`game.${game.id}` as MessageKey), id: game.id }))
  for (const { kind, rivals } of best.tables.filter((it) => it.included && it.rivals.length > 0))
    warn(context, msg('cli.kindChosen', { kind: listingOf(listings, kind).label, rivals }))
}

/** Those of these games that list the kind asked for, each with a new campaign. */
async function targetsFor(context: Context, games: string[], name: string): Promise<Target[]> {
  const { kind } = context
  const all = await Promise.all(
    games.map(async (id) =>
      tableTarget(context, {
        id: randomUUID(),
        type: 'campaign',
        data: newCampaign(await prepareGame(id), name),
      }),
    ),
  )
  const targets = all.filter(({ listings }) => !kind || listings.some((it) => it.kind === kind))
  if (targets.length > 0) return targets
  const allowed = [...new Set(all.flatMap(({ listings }) => listings.map((it) => it.kind)))]
  throw new Refusal(msg('problem.oneOf', { found: `--kind ${kind}`, allowed }))
}

/** What the games make of it, the likeliest first. The others are not loaded for a table that is plainly the first's. */
async function readingsIn(
  context: Context,
  name: string,
  bytes: Uint8Array,
): Promise<[Reading, ...Reading[]]> {
  const { game, kind } = context
  const games = game ? [game] : gamesWithTables()
  let targets = await targetsFor(context, games.slice(0, kind ? undefined : 1), name)
  let source = await readSource(bytes, targets)
  let readings = readingsOf(source, targets, { name, kind })
  if (!kind && games.length > 1 && !readings.some(isUnrivalled)) {
    targets = [...targets, ...(await targetsFor(context, games.slice(1), name))]
    // Their headings may tell another delimiter.
    if (source.text) source = await readSource(bytes, targets)
    readings = readingsOf(source, targets, { name })
  }
  const [best, ...others] = readings
  if (!best) throw nothingIn(source)
  return [best, ...others]
}

/** Reads a table or stat blocks into a new campaign: of the game asked for, else of the one that makes most of it. */
async function readTable(context: Context, name: string, bytes: Uint8Array): Promise<Input> {
  const [best, ...others] = await readingsIn(context, name, bytes)
  if (!best.tables.some(hasNames)) throw new Refusal(msg('tables.noHeader'))
  tellDoubts(context, [best, ...others])

  const plan = await planImport(best.tables, best.target)
  report(context, plan)
  if (best.tables.some((it) => it.included && it.kind === CHARACTERS))
    return { content: 'characters', records: await checkedRecords(plan) }
  const { game, table } = best.target
  const entries = plan.entries.filter(({ fields }) => fields.length > 0).map(({ entry }) => entry)
  const pack = checkRecord({ id: randomUUID(), type: 'pack', data: { game: game.id, name, entries } })
  return {
    content: 'pack',
    records: [pack],
    catalogueTable: { entries: plan.entries, game, table },
  }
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
    const ending = extname(file)
    const isMap = MAP_ENDINGS.some((it) => `.${it}` === ending.toLowerCase())
    const bytes = await readBytes(
      resolve(context.terminal.folder, file),
      isMap ? MAX_MAP_FILE_BYTES : undefined,
    )
    if (isMap || startsAsMap(bytes)) {
      const { readMap } = await import('./read-map')
      const { records, losses } = await readMap(context, { name: basename(file), bytes })
      return { content: 'characters', records, importedMap: { losses } }
    }
    if (ending.toLowerCase() === '.pdf' || startsAsPdf(bytes)) return readPdf(context, bytes)
    const isRecords =
      [`.${FILE_EXTENSION}`, '.json', '.html', '.htm'].includes(ending.toLowerCase()) ||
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

/** The one that is named, or else a campaign's current one, or else the first. */
export function missionIn(records: readonly AnyRecord[], name: string | undefined): Mission {
  const campaigns = ofType(records, 'campaign').map(({ data }) => data)
  const missions = campaigns.flatMap((it) => it.missions)
  const [first] = [...campaigns.flatMap((it) => currentMission(it) ?? []), ...missions]
  if (!first) throw new Refusal(msg('dossier.cli.none'))
  if (name === undefined) return first
  const found = missions.find((it) => it.name === name) ?? missions.find((it) => fold(it.name) === fold(name))
  if (!found) throw new Refusal(msg('dossier.cli.unknown', { name, names: missions.map((it) => it.name) }))
  return found
}

export function noCharacter(file: string, { catalogueTable }: Input): Refusal {
  const problem = msg(catalogueTable ? 'tables.catalogue' : 'problem.noCharacter')
  return refusalIn(file, problem)
}
