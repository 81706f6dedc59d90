import type { Watcher } from '@/formats/slices'
import type { Fight } from '@/core/fight/fight'
import { characterIdsOf, relinked, withLiveSheets } from '@/core/fight/characters'
import { withLevelKept } from '@/core/fight/level'
import { childOf } from '@/core/data/objects'
import { newCampaign, ofType, type AnyRecord, type RecordOf, type RecordType } from '@/core/records/records'
import type { Campaign } from '@/core/campaign/campaign'
import { concerning } from '@/core/campaign/sharing'
import { loadedGame } from '@/core/game/registry'
import { fightsIn, loadFights, loadFightsWhere } from './fights'
import { loadOwned, withLinked } from './linked'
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

/** Fights as they stand now, which name only the characters and the portraits that go with them. */
async function withFights(
  workspace: Workspace,
  fights: readonly RecordOf<'fight'>[],
  characters: readonly RecordOf<'character'>[],
): Promise<{ fights: RecordOf<'fight'>[]; portraits: RecordOf<'portrait'>[] }> {
  const going = new Map(characters.map(({ id, data }) => [id, data]))
  const live = fights.map((it) => ({ ...it, data: withLiveSheets(it.data, (id) => going.get(id)) }))
  const pictured = [
    ...going.values(),
    ...live.flatMap(({ data }) => [...data.fighters, ...data.opening]),
  ].flatMap(({ portraitId }) => portraitId ?? [])
  await workspace.load(pictured)
  return {
    fights: live.map((it) => ({
      ...it,
      data: relinked(
        it.data,
        (id) => going.get(id) && id,
        (id) => workspace.get('portrait', id) && id,
      ),
    })),
    portraits: loaded(workspace, 'portrait', pictured),
  }
}

/** A fight with its characters, its mission, its level and the rules that it is played under. */
export async function gatherFight(
  workspace: Workspace,
  fight: RecordOf<'fight'>,
  watcher: Watcher = {},
): Promise<AnyRecord[]> {
  const { campaignId, missionId, game } = fight.data
  const [campaign] = loaded(workspace, 'campaign', [campaignId])
  if (!campaign) return []
  const found = await withPortraits(workspace, characterIdsOf(fight.data), watcher)
  // One that has since moved to another campaign goes as it stands, and comes back as a copy.
  const characters = found.characters.filter(({ data }) => data.campaignId === campaignId)
  const live = withLiveSheets(fight.data, (id) => workspace.get('character', id))
  const data = missionId === null ? withLevelKept(loadedGame(game).missionLevels, live, campaign.data) : live
  const { fights, portraits } = await withFights(workspace, [{ ...fight, data }], characters)
  const offered = { ...campaign.data, missions: campaign.data.missions.filter(({ id }) => id === missionId) }
  const narrowed = { ...offered, ...concerning(offered, characters, fights) }
  return withLinked(workspace, [{ ...campaign, data: narrowed }, ...fights, ...characters, ...portraits])
}

/** A map with its picture, and no more of its campaign than a file needs. */
export async function gatherMap(workspace: Workspace, map: RecordOf<'map'>): Promise<AnyRecord[]> {
  const [campaign] = loaded(workspace, 'campaign', [map.data.campaignId])
  if (!campaign) return []
  const bare = newCampaign(loadedGame(map.data.game), campaign.data.name)
  return withLinked(workspace, [{ ...campaign, data: bare }, map])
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
  return withLinked(workspace, [
    ...campaigns,
    ...characters,
    ...loaded(workspace, 'pack', packIds),
    ...portraits,
  ])
}

/** A campaign with its squads, missions, fights, pages, maps, pictures and packs, and these characters of it. */
export async function gatherCampaign(
  workspace: Workspace,
  campaign: RecordOf<'campaign'>,
  ids: readonly string[],
  watcher: Watcher = {},
): Promise<AnyRecord[]> {
  const { characters } = await withPortraits(workspace, ids, watcher)
  const { fights, portraits } = await withFights(
    workspace,
    await loadFights(workspace, campaign.id),
    characters,
  )
  const whole = { ...campaign, data: { ...campaign.data, whole: true } }
  return withLinked(workspace, [
    ...[whole, ...characters, ...fights],
    ...(await loadOwned(workspace, 'page', campaign.id)),
    ...(await loadOwned(workspace, 'map', campaign.id)),
    ...(await loadOwned(workspace, 'picture', campaign.id)),
    ...[...loaded(workspace, 'pack', campaign.data.packIds), ...portraits],
  ])
}

function hidesCharacter(fight: unknown): boolean {
  const figures = [childOf(fight, 'opening'), childOf(fight, 'fighters')].flat()
  return figures.some((it) => childOf(it, 'hidden') && childOf(it, 'characterId'))
}

/** The fights of these records' campaigns. They are long to validate, and so read only if one hides a character. */
export async function fightsAround(workspace: Workspace, records: readonly AnyRecord[]): Promise<Fight[]> {
  const fights = ofType(records, 'campaign').map(async ({ id }) => {
    const stored = await loadFightsWhere(workspace, id, ({ data }) => hidesCharacter(data))
    const matters = stored.length > 0 || fightsIn(workspace, id).some(({ data }) => hidesCharacter(data))
    return matters ? loadFights(workspace, id) : []
  })
  return (await Promise.all(fights)).flat().map(({ data }) => data)
}
