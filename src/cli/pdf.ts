import { mkdir, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Dossier } from '@/formats/dossier'
import { fileNamer } from '@/formats/bytes/file-name'
import { namingFile } from '@/formats/problems'
import { asRefusal, codeOf } from '@/node/files'
import { fontsUnder } from '@/node/fonts'
import { DECK_LAYOUT, decksToPrint } from '@/print/decks'
import { withFigures } from '@/print/fight-figures'
import {
  isBooklet,
  isFillable,
  layoutFor,
  MISSION_LAYOUT,
  printsCharacters,
  type Layout,
} from '@/print/games'
import { matterIn } from '@/print/matter'
import { nameOf } from '@/print/names'
import type { Ink, Paper, Printed, PrintOptions } from '@/print/options'
import { characterIdsOf } from '@/core/fight/characters'
import { msg, Refusal } from '@/core/i18n/message'
import { missionFor } from '@/core/secrets/mission-view'
import { copyFor, gmCopy, type Outgoing } from '@/core/secrets/players-view'
import { dataById, ofType } from '@/core/records/records'
import { secretsIn, type Gathered } from '@/core/secrets/secrets'
import type { Deck } from '@/core/echo/deck'
import { claimOutput, isSameFile, type Output } from './output'
import { fightIn, missionIn, noCharacter, readInput, type Input } from './read'
import { printLines, warn, type Context } from './terminal'

interface Options {
  output: string
  paper: Paper
  ink: Ink
  layout?: string
  omit?: string
  fight?: string
  mission?: string
  rested?: boolean
  fillable?: boolean
  gmNotes?: boolean
}

function sectionsIn(
  list: string | undefined,
  { id: layout, sections = [] }: Pick<Layout, 'id' | 'sections'>,
): string[] {
  const known = sections.map(({ id }) => id)
  const named = list?.split(',').flatMap((it) => it.trim() || []) ?? []
  const section = named.find((it) => !known.includes(it))
  if (section === undefined) return named
  throw new Refusal(
    msg('print.cli.noSection', { section, layout, count: known.length, known: known.join(', ') }),
  )
}

function hasCastBeyondFights(records: Input['records']): boolean {
  const fighting = new Set(ofType(records, 'fight').flatMap(({ data }) => characterIdsOf(data)))
  const missions = ofType(records, 'campaign').flatMap(({ data }) => data.missions)
  return missions.some(({ cast }) => cast.some((id) => !fighting.has(id)))
}

/** A fight's own file, or a fight named, prints its figures, copies included. A campaign, or a mission's booklet, prints its characters. */
function chosenRecords(
  context: Context,
  { content, records }: Input,
  layout: Layout,
  name?: string,
): Gathered {
  const others = records.filter(({ type }) => type !== 'fight')
  const isFightFile =
    content !== 'backup' &&
    !(isBooklet(layout) && hasCastBeyondFights(records)) &&
    records.length - others.length === 1 &&
    !ofType(records, 'campaign').some(({ data }) => data.whole)
  if (layout.scope !== 'fight' && name === undefined && !isFightFile)
    return { records: others, elsewhere: [...dataById(records, 'fight').values()] }
  const fight = fightIn(context, records, name)
  const fighting = new Set(fight.data.fighters.map(({ characterId }) => characterId))
  return { records: [...others.filter(({ id, type }) => type !== 'character' || fighting.has(id)), fight] }
}

/** What the layout is given, for the players unless the GM's copy is asked for. */
function outgoing(context: Context, input: Input, layout: Layout, flags: Options): Outgoing[] {
  if (layout.scope === 'mission')
    return missionFor(flags.gmNotes === true, input.records, missionIn(input.records, flags.mission).id)
  const { records, elsewhere } = chosenRecords(context, input, layout, flags.fight)
  const hidden = flags.gmNotes ? 0 : (secretsIn(records, elsewhere)?.figures ?? 0)
  if (hidden > 0 && printsCharacters(layout)) warn(context, msg('print.cli.hidden', { count: hidden }))
  // A booklet's missions list their fights, whose figures get no sheet.
  const listed = flags.gmNotes && elsewhere && isBooklet(layout) ? gmCopy(ofType(input.records, 'fight')) : []
  return [...withFigures(copyFor(flags.gmNotes, records, elsewhere)), ...listed]
}

async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true })
  } catch (error) {
    throw codeOf(error) === 'EEXIST' ? new Refusal(msg('print.cli.notFolder')) : asRefusal(error)
  }
}

/** One file, or a folder with a fillable sheet for each character, in their order. */
async function claimSheets(
  context: Context,
  file: string,
  dossiers: readonly Dossier[],
  flags: Options,
): Promise<Output[]> {
  const path = resolve(context.terminal.folder, flags.output)
  const isFolder = /[/\\]$/.test(flags.output) || (await stat(path).catch(() => null))?.isDirectory()
  if (!flags.fillable || (dossiers.length <= 1 && !isFolder))
    return [await claimOutput(context, file, flags.output, 'pdf')]
  await namingFile(flags.output, () => makeFolder(path))
  const nameFor = fileNamer('pdf', (name) => isSameFile(context, file, join(flags.output, name)))
  const outputs: Output[] = []
  for (const dossier of dossiers) {
    const name = join(flags.output, nameFor(nameOf(dossier, context.words)))
    outputs.push(await claimOutput(context, file, name, 'pdf'))
  }
  return outputs
}

async function write(context: Context, output: Output, { bytes, pages, warnings }: Printed): Promise<void> {
  await output.write(bytes)
  for (const warning of warnings) warn(context, warning)
  printLines(context, [context.words.t('cli.printed', { file: output.name, pages })])
}

async function writeDecks(context: Context, file: string, decks: Deck[], flags: Options): Promise<void> {
  const { paper, ink } = flags
  if (flags.fillable) throw new Refusal(msg('print.cli.notFillable', { layout: DECK_LAYOUT }))
  const options = {
    language: context.words.language,
    paper,
    ink,
    omit: sectionsIn(flags.omit, { id: DECK_LAYOUT }),
  }
  const output = await claimOutput(context, file, flags.output, 'pdf')
  const { printDecks } = await import('@/echo/print')
  await write(context, output, await printDecks(decks, options, fontsUnder(context.terminal.appFolder)))
}

export async function pdf(context: Context, file: string, flags: Options): Promise<void> {
  const { terminal, words } = context
  const isMission = flags.layout === MISSION_LAYOUT.id
  if (flags.mission !== undefined && !isMission) throw new Refusal(msg('dossier.cli.otherLayout'))
  if (flags.fight !== undefined && isMission) throw new Refusal(msg('dossier.cli.noFight'))
  const input = await readInput(context, file)
  const decks = await namingFile(file, () => decksToPrint(input.records, flags.layout))
  if (decks.length > 0) return writeDecks(context, file, decks, flags)
  const [first] = [...ofType(input.records, 'character'), ...ofType(input.records, 'campaign')]
  if (!first) throw noCharacter(file, input)
  const layout = await layoutFor(first.data.game, flags.layout)
  if (flags.fillable && !isFillable(layout))
    throw new Refusal(msg('print.cli.notFillable', { layout: layout.id }))
  const records = await namingFile(file, () => outgoing(context, input, layout, flags))
  const matter = await namingFile(file, () => matterIn(records))
  if (printsCharacters(layout) && matter.dossiers.length === 0) throw noCharacter(file, input)

  const options: PrintOptions = {
    language: words.language,
    paper: flags.paper,
    layout: layout.id,
    ink: flags.ink,
    // One fight's figures are no campaign booklet.
    omit: [...sectionsIn(flags.omit, layout), ...(flags.fight === undefined ? [] : ['missions'])],
    values: flags.rested ? 'rested' : 'current',
    fillable: flags.fillable,
    gmNotes: flags.gmNotes,
  }
  const outputs = await claimSheets(context, file, matter.dossiers, flags)

  const { printFiles } = await import('@/print')
  for await (const printed of printFiles(matter, options, fontsUnder(terminal.appFolder)))
    await write(context, outputs.shift() as Output, printed)
}
