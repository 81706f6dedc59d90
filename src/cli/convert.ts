import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { FILE_EXTENSION } from '@/formats/matricule/envelope'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { POCKET_SCRIPT_FILE, writePocketSheet, type PocketScript } from '@/formats/pocket/write'
import { charactersPost, PROSE_PARTS } from '@/formats/post/character'
import { writePost } from '@/formats/post/write'
import { namingFile, refusalIn } from '@/formats/problems'
import { exportRoster } from '@/formats/table/roster/export'
import { sameData } from '@/core/data/hash'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { copyFor, type Outgoing } from '@/core/secrets/players-view'
import { dataById, ofType } from '@/core/records/records'
import { secretsIn, type Secrets } from '@/core/secrets/secrets'
import { loadedGame } from '@/core/game/registry'
import { mapLines } from './maps'
import { claimOutput } from './output'
import { noCharacter, readInput, tableTarget } from './read'
import { printLines, warn, type Context } from './terminal'

/** It names no one, since a terminal's output travels too. */
function leftOutWarning({
  characterNotes,
  missionNotes,
  personas,
  relationships,
  fightNotes,
  pages,
  maps,
  pictures,
  tags,
  figures,
  secretEntries,
  unknown,
}: Secrets): Message {
  const what = [
    characterNotes + missionNotes + fightNotes > 0 && msg('sharing.cliSecret.notes'),
    personas > 0 && msg('sharing.secret.personas', { count: personas }),
    relationships > 0 && msg('sharing.secret.relationships', { count: relationships }),
    pages > 0 && msg('sharing.secret.pages', { count: pages }),
    maps > 0 && msg('sharing.secret.maps', { count: maps }),
    pictures > 0 && msg('sharing.secret.pictures', { count: pictures }),
    tags > 0 && msg('sharing.secret.tags', { count: tags }),
    figures > 0 && msg('sharing.secret.figures', { count: figures }),
    secretEntries > 0 && msg('sharing.secret.secretEntries', { count: secretEntries }),
    unknown > 0 && msg('sharing.secret.unknown'),
  ]
  return msg('sharing.cliLeftOut', { what: what.filter((it) => it !== false) })
}

async function asCsv(context: Context, records: Outgoing[]): Promise<Uint8Array> {
  const characters = ofType(records, 'character')
  const homes = new Set(characters.map(({ data }) => data.campaignId))
  const campaign = ofType(records, 'campaign').find(({ id }) => homes.has(id))
  if (!campaign || homes.size > 1) throw new Refusal(msg('cli.oneCampaign', { count: homes.size }))
  const target = await tableTarget(context, campaign)
  const { bytes, leftOut } = await exportRoster(records, target)
  for (const loss of leftOut) warn(context, msg('cli.notInTable', { loss }))
  if (!sameData(campaign.data.ruleset, loadedGame(campaign.data.game).defaultRuleset()))
    warn(context, msg('cli.ownRules'))
  return bytes
}

const asMarkdown = ({ words }: Context, records: Outgoing[]): Uint8Array =>
  new TextEncoder().encode(`${writePost(charactersPost(records, PROSE_PARTS, words), 'markdown')}\n`)

function asPocketSheet({ terminal, words }: Context, records: Outgoing[]): Promise<Uint8Array> {
  const [first, second] = ofType(records, 'character').map(({ data }) => data)
  const campaign = dataById(records, 'campaign').get(first?.campaignId ?? '')
  async function script(): Promise<PocketScript> {
    terminal.buildPocket?.()
    return JSON.parse(
      await readFile(join(terminal.appFolder, 'out/pocket', POCKET_SCRIPT_FILE), 'utf8'),
    ) as PocketScript
  }
  const title = words.say((second ? campaign : first)?.name ?? '')
  return writePocketSheet(records, { title, words, script, exportedAt: new Date().toISOString() })
}

const WRITERS = { csv: asCsv, md: asMarkdown, html: asPocketSheet }

export async function convert(
  context: Context,
  file: string,
  { output, gmNotes }: { output: string; gmNotes?: boolean },
): Promise<void> {
  const ending = extname(output).slice(1).toLowerCase()
  if (ending !== 'csv' && ending !== 'md' && ending !== 'html' && ending !== FILE_EXTENSION)
    throw refusalIn(output, msg('cli.badEnding'))
  if (ending === 'html' && gmNotes) throw refusalIn(output, msg('pocket.noSecrets'))

  const input = await readInput(context, file)
  // Another program's map holds no secret of ours.
  const keepsAll = gmNotes || input.importedMap !== undefined
  const records = copyFor(keepsAll, input.records)
  // A table or a post holds no mission and no fight, whoever it is for.
  const isWhole = ending === FILE_EXTENSION
  const secrets = !isWhole
    ? secretsIn(ofType(input.records, 'character'), [...dataById(input.records, 'fight').values()])
    : secretsIn(input.records)
  if (secrets && !keepsAll) warn(context, leftOutWarning(secrets))
  const characters = ofType(records, 'character').length
  if (!isWhole && characters === 0) throw noCharacter(file, input)
  const content = input.content === 'backup' ? 'characters' : input.content
  const target = await claimOutput(context, file, output, isWhole ? content : ending)
  const bytes = await namingFile(file, () =>
    isWhole ? writeMatricule({ content, records }) : WRITERS[ending](context, records),
  )
  await target.write(bytes)
  for (const loss of input.importedMap?.losses ?? []) warn(context, loss)

  const packs = isWhole ? ofType(records, 'pack').length : 0
  printLines(context, [
    context.words.t('cli.converted', { file: output, characters, packs }),
    ...(isWhole ? mapLines(context, records) : []),
  ])
}
