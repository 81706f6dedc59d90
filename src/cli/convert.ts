import { extname } from 'node:path'
import { FILE_EXTENSION } from '@/formats/envelope'
import { writeMatricule } from '@/formats/matricule-file'
import { namingFile, refusalIn } from '@/formats/problems'
import { exportRoster } from '@/formats/roster/export'
import { sameData } from '@/rules/core/hash'
import { msg, Refusal } from '@/rules/core/message'
import { ofType, type AnyRecord, type RecordType } from '@/rules/core/records'
import { countGmNotes, withoutGmNotes } from '@/rules/core/sharing'
import { loadedGame } from '@/rules/games'
import { claimOutput } from './output'
import { noCharacter, readInput, tableTarget } from './read'
import { printLines, warn, type Context } from './terminal'

/** A backup's timelines, logs and drafts belong to the computer that made it. */
const PORTABLE: readonly RecordType[] = ['campaign', 'character', 'fight', 'portrait', 'pack']

async function asCsv(context: Context, records: AnyRecord[]): Promise<Uint8Array> {
  const characters = ofType(records, 'character')
  const homes = new Set(characters.map(({ data }) => data.campaignId))
  const campaign = ofType(records, 'campaign').find(({ id }) => homes.has(id))
  if (!campaign || homes.size > 1) throw new Refusal(msg('cli.oneCampaign', { count: homes.size }))
  const target = await tableTarget(context, campaign)
  const { bytes, leftOut } = await exportRoster(characters, target, { gmNotes: true })
  for (const loss of leftOut) warn(context, msg('cli.notInTable', { loss }))
  if (!sameData(campaign.data.ruleset, loadedGame(campaign.data.game).defaultRuleset()))
    warn(context, msg('cli.ownRules'))
  return bytes
}

export async function convert(
  context: Context,
  file: string,
  { output, gmNotes }: { output: string; gmNotes?: boolean },
): Promise<void> {
  const ending = extname(output).slice(1).toLowerCase()
  if (ending !== 'csv' && ending !== FILE_EXTENSION) throw refusalIn(output, msg('cli.badEnding'))

  const input = await readInput(context, file)
  const portable = input.records.filter(({ type }) => PORTABLE.includes(type))
  const records = gmNotes ? portable : withoutGmNotes(portable)
  const characters = ofType(records, 'character').length
  if (ending === 'csv' && characters === 0) throw noCharacter(file, input)
  const content = input.content === 'backup' ? 'characters' : input.content
  const target = await claimOutput(context, file, output, ending === 'csv' ? 'csv' : content)
  const bytes = await namingFile(file, () =>
    ending === 'csv' ? asCsv(context, records) : writeMatricule({ content, records }),
  )
  await target.write(bytes)

  if (!gmNotes && countGmNotes(portable)) warn(context, msg('cli.gmNotesLeft'))
  const packs = ending === 'csv' ? 0 : ofType(records, 'pack').length
  printLines(context, [context.words.t('cli.converted', { file: output, characters, packs })])
}
