// What `convert` writes besides a `.matricule` file.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { POCKET_SCRIPT_FILE, writePocketSheet, type PocketScript } from '@/formats/pocket/write'
import { charactersPost, PROSE_PARTS } from '@/formats/post/character'
import { writePost } from '@/formats/post/write'
import { exportRoster } from '@/formats/table/roster/export'
import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import type { Outgoing } from '@/core/secrets/players-view'
import { dataById, ofType } from '@/core/records/records'
import { loadedGame } from '@/core/game/registry'
import { tableTarget } from './read'
import { warn, type Context } from './terminal'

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

export const WRITERS = { csv: asCsv, md: asMarkdown, html: asPocketSheet }
