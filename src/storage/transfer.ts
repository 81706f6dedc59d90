import type { Watcher } from '@/formats/slices'
import { ofType, type AnyRecord, type Campaign, type RecordOf, type RecordType } from '@/rules/core/records'
import { concerning } from '@/rules/core/sharing'
import type { Workspace } from './workspace'

export interface Gathering extends Watcher {
  /** The campaign's packs, which list the skills of a printed sheet. */
  packs?: boolean
  /** The missions that the characters are cast in. */
  missions?: boolean
}

function loaded<Type extends RecordType>(
  workspace: Workspace,
  type: Type,
  ids: readonly (string | null)[],
): RecordOf<Type>[] {
  return ofType(
    [...new Set(ids)].flatMap((id) => workspace.view.records.get(id ?? '') ?? []),
    type,
  )
}

async function withPortraits(
  workspace: Workspace,
  ids: readonly string[],
  watcher: Watcher,
): Promise<{ characters: RecordOf<'character'>[]; portraits: RecordOf<'portrait'>[] }> {
  await workspace.load(ids, watcher)
  const found = loaded(workspace, 'character', ids)
  const portraitIds = found.flatMap(({ data }) => data.portraitId ?? [])
  await workspace.load(portraitIds, { signal: watcher.signal })
  const characters = found.map((record) => {
    const lostPortrait = !workspace.get('portrait', record.data.portraitId)
    return lostPortrait ? { ...record, data: { ...record.data, portraitId: null } } : record
  })
  return { characters, portraits: loaded(workspace, 'portrait', portraitIds) }
}

/** The characters and their portraits, with the rules of their campaigns and no more of these than concerns them. */
export async function gatherCharacters(
  workspace: Workspace,
  ids: readonly string[],
  { packs, missions, ...watcher }: Gathering = {},
): Promise<AnyRecord[]> {
  const { characters, portraits } = await withPortraits(workspace, ids, watcher)
  const campaignIds = characters.map(({ data }) => data.campaignId)
  const campaigns = loaded(workspace, 'campaign', campaignIds).map((record) => {
    const offered: Campaign = missions ? record.data : { ...record.data, missions: [] }
    const own = characters.filter(({ data }) => data.campaignId === record.id)
    return { ...record, data: { ...offered, ...concerning(offered, own) } }
  })
  const packIds = packs ? campaigns.flatMap(({ data }) => data.packIds) : []
  return [...campaigns, ...characters, ...loaded(workspace, 'pack', packIds), ...portraits]
}

/** A campaign with its squads, missions and packs, and these characters of it. */
export async function gatherCampaign(
  workspace: Workspace,
  campaign: RecordOf<'campaign'>,
  ids: readonly string[],
  watcher: Watcher = {},
): Promise<AnyRecord[]> {
  const { characters, portraits } = await withPortraits(workspace, ids, watcher)
  const whole = { ...campaign, data: { ...campaign.data, whole: true } }
  return [whole, ...characters, ...loaded(workspace, 'pack', campaign.data.packIds), ...portraits]
}
