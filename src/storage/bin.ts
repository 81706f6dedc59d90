import { isEmptied, openStored, type StoredRecord } from '@/formats/matricule/stored-record'
import type { Fight } from '@/core/fight/fight'
import { characterIdsOf, withLiveSheets } from '@/core/fight/characters'
import { withLevelKept } from '@/core/fight/level'
import { msg, Refusal } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { companionId, mapIdsOf, RECORD_TYPES, type AnyRecord, type RecordType } from '@/core/records/records'
import { pictureIdsOf } from '@/core/notes/prose'
import type { Character } from '@/core/character/character'
import type { Campaign } from '@/core/campaign/campaign'
import { textSchema, type Text } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'
import { loadedGame } from '@/core/game/registry'
import { describeScrap, homeFor, planScrapRestore, type ScrapKind } from './bin-scraps'
import type { Repository } from './repository'
import { readTimeline } from './timelines'
import type { Workspace } from './workspace'

/** These only serve another record, and come and go with it. The bin lists every other type. */
const UNLISTED: readonly string[] = [
  'portrait',
  'history',
  'steps',
  'log',
  'draft',
  'solo',
  'aside',
] satisfies RecordType[]
/** The rows of one commit are dated one by one. */
const SAME_COMMIT_MS = 2000

const nameSchema = textSchema(Infinity)

export interface BinItem {
  id: string
  type: RecordType | ScrapKind
  name: Text
  deletedAt: string
  /** The campaign or the pack that it was in. */
  ownerId: string | null
  portraitId: string | null
}

export function idIn(data: unknown, field: string): string | null {
  const id = childOf(data, field)
  return typeof id === 'string' ? id : null
}

/** A scrap is in the bin for as long as it exists, and any other record once it is deleted. */
const binnedAs = (type: string): 0 | 1 => (type === 'scrap' ? 0 : 1)

export const isBinned = (row: StoredRecord | undefined): row is StoredRecord =>
  row !== undefined && row.deleted === binnedAs(row.type) && !isEmptied(row)

const wasDeletedWith = (other: StoredRecord, at: string): boolean =>
  Date.parse(at) >= Date.parse(other.updatedAt) - SAME_COMMIT_MS

/** Newest first. Nothing is validated here, so that a damaged record can still be seen and erased. */
export async function listBin(repository: Repository): Promise<BinItem[]> {
  const items: BinItem[] = []
  for (const type of RECORD_TYPES.filter((it) => !UNLISTED.includes(it))) {
    for await (const row of repository.each(await repository.idsOf(type, binnedAs(type)))) {
      if (!isBinned(row)) continue
      const { id, data, updatedAt } = row
      const { kind, named } = type === 'scrap' ? describeScrap(data) : { kind: type, named: data }
      items.push({
        id,
        type: kind,
        name: nameSchema.safeParse(childOf(named, 'name') ?? childOf(named, 'title')).data ?? '',
        deletedAt: updatedAt,
        ownerId: idIn(data, 'campaignId') ?? idIn(data, 'ownerId'),
        portraitId: idIn(data, 'portraitId'),
      })
    }
  }
  return items.sort((a, b) => Date.parse(b.deletedAt) - Date.parse(a.deletedAt))
}

/** What a tombstone still holds, if it can be read. */
export async function readDeleted(repository: Repository, id: string): Promise<AnyRecord | null> {
  const [row] = await repository.rows([id])
  return isBinned(row) ? (await openStored(row)).record : null
}

/** Those of these records that were deleted, ready for a commit to bring them back. */
export async function revived(workspace: Workspace, ids: readonly (string | null)[]): Promise<AnyRecord[]> {
  const wanted = [...new Set(ids)].filter((id) => id !== null)
  const rows = (await workspace.repository.rows(wanted)).filter(isBinned)
  await workspace.load(rows.map(({ id }) => id))
  const absent = rows.filter(({ id }) => !workspace.view.records.has(id))
  return (await Promise.all(absent.map(openStored))).flatMap(({ record }) => record ?? [])
}

function rehomed(workspace: Workspace, record: AnyRecord, openCampaignId: string): AnyRecord {
  const own = idIn(record.data, 'campaignId')
  if (own === null || workspace.get('campaign', own)) return record
  const campaignId = homeFor(workspace, childOf(record.data, 'game'), openCampaignId).id
  const place = record.type === 'character' ? { campaignId, squadId: null } : { campaignId }
  return { ...record, data: { ...(record.data as object), ...place } } as AnyRecord
}

/** A character as it last was in a campaign, if it has left it since that row was deleted. */
async function asItLeft(
  repository: Repository,
  id: string,
  campaignId: string,
  since: StoredRecord,
): Promise<Character | undefined> {
  const [row] = await repository.rows([id])
  if (!row || !wasDeletedWith(since, row.updatedAt)) return undefined
  if (idIn(row.data, 'campaignId') === campaignId) {
    const record = await readDeleted(repository, id)
    return record?.type === 'character' ? record.data : undefined
  }
  const versions = await readTimeline(repository, 'character', id)
  const last = versions.findIndex(({ data }) => data?.campaignId === campaignId)
  const leftAt = versions[last - 1]?.at
  return (leftAt && wasDeletedWith(since, leftAt) && versions[last]?.data) || undefined
}

/**
 * While a fight was in the bin, nothing told it of the characters who left; those in `returning` are back with it.
 * If its campaign stays there, so does the mission that gave it its level.
 */
async function caughtUp(
  repository: Repository,
  fight: Fight,
  row: StoredRecord,
  returning: ReadonlySet<string>,
): Promise<Fight> {
  const left = new Map<string, Character | undefined>()
  for (const id of characterIdsOf(fight).filter((it) => fight.phase !== 'closed' && !returning.has(it)))
    left.set(id, await asItLeft(repository, id, fight.campaignId, row))
  const live = withLiveSheets(fight, (id) => left.get(id))
  const campaign = returning.has(fight.campaignId) ? null : await readDeleted(repository, fight.campaignId)
  if (campaign?.type !== 'campaign') return live
  return withLevelKept(loadedGame(fight.game).missionLevels, live, campaign.data)
}

/** A campaign with its log, its draft and all that was deleted with it, but not what was deleted before. */
async function wholeCampaign(workspace: Workspace, row: StoredRecord, data: Campaign): Promise<AnyRecord[]> {
  const { repository } = workspace
  const deleted = await Promise.all(RECORD_TYPES.map((type) => repository.idsIn(row.id, type, 1)))
  const members: string[] = []
  for await (const { id, updatedAt } of repository.each(deleted.flat()))
    if (wasDeletedWith(row, updatedAt)) members.push(id)
  await workspace.load(data.packIds)
  const packIds = data.packIds.filter((id) => workspace.get('pack', id))
  return [
    { id: row.id, type: 'campaign', data: { ...data, packIds } },
    ...(await revived(workspace, [companionId('log', row.id), ...members])),
  ]
}

/** What one commit must put for a record to leave the bin. That record, or what receives it, comes first. */
export async function planBinRestore(
  workspace: Workspace,
  id: string,
  openCampaignId: string,
  newId: NewId,
): Promise<AnyRecord[]> {
  const { repository } = workspace
  await workspace.flush()
  await workspace.load([id])
  const [row] = await repository.rows([id])
  if (!isBinned(row) || workspace.view.records.has(id) !== (row.type === 'scrap'))
    throw new Refusal(msg('bin.gone'))
  const { record, problem } = await openStored(row)
  if (!record) throw new Refusal(problem)
  let found = [record]
  if (record.type === 'scrap') found = await planScrapRestore(workspace, record.data, openCampaignId, newId)
  if (record.type === 'campaign') found = await wholeCampaign(workspace, row, record.data)
  const returning = new Set(found.map((it) => it.id))
  const put: AnyRecord[] = []
  for (const it of found) {
    const back =
      it.type === 'fight' ? { ...it, data: await caughtUp(repository, it.data, row, returning) } : it
    put.push(it === record ? rehomed(workspace, back, openCampaignId) : back)
  }
  const portraitIds = put.map(({ data }) => idIn(data, 'portraitId'))
  const maps = record.type === 'campaign' ? [] : await revived(workspace, mapIdsOf(put))
  const pictureIds = pictureIdsOf([...put, ...maps]).filter((it) => !returning.has(it))
  const beside = await revived(workspace, [...portraitIds, ...(record.type === 'campaign' ? [] : pictureIds)])
  const homeId = idIn(put[0]?.data, 'campaignId') ?? openCampaignId
  return [...put, ...[...maps, ...beside].map((it) => rehomed(workspace, it, homeId))]
}
