import { isEmptied, openStored, type StoredRecord } from '@/formats/stored-record'
import type { Fight } from '@/rules/core/fight'
import { characterIdsOf, withLiveSheets } from '@/rules/core/fight-characters'
import { withLevelKept } from '@/rules/core/fight-level'
import { msg, Refusal } from '@/rules/core/message'
import { childOf } from '@/rules/core/objects'
import {
  companionId,
  RECORD_TYPES,
  type AnyRecord,
  type Campaign,
  type Character,
  type RecordType,
} from '@/rules/core/records'
import { textSchema, type Text } from '@/rules/core/text'
import type { NewId } from '@/rules/core/zod'
import { loadedGame } from '@/rules/games'
import { describeScrap, homeFor, planScrapRestore, type ScrapKind } from './bin-scraps'
import type { Database } from './database'
import { nextRow } from './journal'
import { readTimeline } from './timelines'
import type { Workspace } from './workspace'

/** These only serve another record, and come and go with it. The bin lists every other type. */
const UNLISTED: readonly string[] = [
  'portrait',
  'history',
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

function idIn(data: unknown, field: string): string | null {
  const id = childOf(data, field)
  return typeof id === 'string' ? id : null
}

/** A scrap is in the bin for as long as it exists, and any other record once it is deleted. */
const binnedAs = (type: string): number => (type === 'scrap' ? 0 : 1)

const isBinned = (row: StoredRecord | undefined): row is StoredRecord =>
  row !== undefined && row.deleted === binnedAs(row.type) && !isEmptied(row)

const wasDeletedWith = (other: StoredRecord, at: string): boolean =>
  Date.parse(at) >= Date.parse(other.updatedAt) - SAME_COMMIT_MS

/** Newest first. Nothing is validated here, so that a damaged record can still be seen and erased. */
export async function listBin({ records }: Database): Promise<BinItem[]> {
  const items: BinItem[] = []
  for (const type of RECORD_TYPES.filter((it) => !UNLISTED.includes(it))) {
    await records.where({ type, deleted: binnedAs(type) }).each((row) => {
      if (!isBinned(row)) return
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
    })
  }
  return items.sort((a, b) => Date.parse(b.deletedAt) - Date.parse(a.deletedAt))
}

/** What a tombstone still holds, if it can be read. */
export async function readDeleted({ records }: Database, id: string): Promise<AnyRecord | null> {
  const row = await records.get(id)
  return isBinned(row) ? (await openStored(row)).record : null
}

/** Those of these records that were deleted, ready for a commit to bring them back. */
export async function revived(workspace: Workspace, ids: readonly (string | null)[]): Promise<AnyRecord[]> {
  const wanted = [...new Set(ids)].filter((id) => id !== null)
  const rows = (await workspace.repository.database.records.bulkGet(wanted)).filter(isBinned)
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
  database: Database,
  id: string,
  campaignId: string,
  since: StoredRecord,
): Promise<Character | undefined> {
  const row = await database.records.get(id)
  if (!row || !wasDeletedWith(since, row.updatedAt)) return undefined
  if (idIn(row.data, 'campaignId') === campaignId) {
    const record = await readDeleted(database, id)
    return record?.type === 'character' ? record.data : undefined
  }
  const versions = await readTimeline(database, id)
  const last = versions.findIndex(({ character }) => character?.campaignId === campaignId)
  const leftAt = versions[last - 1]?.at
  return (leftAt && wasDeletedWith(since, leftAt) && versions[last]?.character) || undefined
}

/**
 * While a fight was in the bin, nothing told it of the characters who left; those in `returning` are back with it.
 * If its campaign stays there, so does the mission that gave it its level.
 */
async function caughtUp(
  database: Database,
  fight: Fight,
  row: StoredRecord,
  returning: ReadonlySet<string>,
): Promise<Fight> {
  const left = new Map<string, Character | undefined>()
  for (const id of characterIdsOf(fight).filter((it) => fight.phase !== 'closed' && !returning.has(it)))
    left.set(id, await asItLeft(database, id, fight.campaignId, row))
  const live = withLiveSheets(fight, (id) => left.get(id))
  const campaign = returning.has(fight.campaignId) ? null : await readDeleted(database, fight.campaignId)
  if (campaign?.type !== 'campaign') return live
  return withLevelKept(loadedGame(fight.game).missionLevels, live, campaign.data)
}

/** A campaign with its log, its draft and all that was deleted with it, but not what was deleted before. */
async function wholeCampaign(workspace: Workspace, row: StoredRecord, data: Campaign): Promise<AnyRecord[]> {
  const members = await workspace.repository.database.records
    .where('[data.campaignId+type+deleted]')
    .anyOf(RECORD_TYPES.map((type) => [row.id, type, 1]))
    .filter(({ updatedAt }) => wasDeletedWith(row, updatedAt))
    .primaryKeys()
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
  const { database } = workspace.repository
  await workspace.flush()
  await workspace.load([id])
  const row = await database.records.get(id)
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
    const back = it.type === 'fight' ? { ...it, data: await caughtUp(database, it.data, row, returning) } : it
    put.push(it === record ? rehomed(workspace, back, openCampaignId) : back)
  }
  const portraitIds = put.map(({ data }) => idIn(data, 'portraitId'))
  return [...put, ...(await revived(workspace, portraitIds))]
}

/** Every text in the data that could be an id. It finds a reference wherever a record or a timeline keeps it. */
function mentions({ data }: StoredRecord): string[] {
  return JSON.stringify(data)?.match(/(?<=")[a-z0-9-]{1,80}(?=")/g) ?? []
}

/** The portraits that go with these rows. A duplicate, or an old version of another character, may share one. */
async function portraitsFreedBy(
  { records }: Database,
  going: StoredRecord[],
  deletedToo: boolean,
): Promise<StoredRecord[]> {
  const goingIds = new Set(going.map(({ id }) => id))
  const mentioned = new Set(going.flatMap(mentions))
  const portraitIds = (deleted: number): Promise<string[]> =>
    records.where({ type: 'portrait', deleted }).primaryKeys()
  const freed = new Set([
    ...(await portraitIds(0)).filter((id) => mentioned.has(id)),
    ...(await portraitIds(1)).filter((id) => deletedToo || mentioned.has(id)),
  ])
  const pictures = (await records.bulkGet([...freed])).filter((row) => row && !isEmptied(row))
  if (pictures.length === 0) return []
  const byType = records.where('[type+deleted]')
  for (const others of [byType.below(['portrait', 0]), byType.above(['portrait', 1])]) {
    await others.each((row) => {
      if (!goingIds.has(row.id)) for (const id of mentions(row)) freed.delete(id)
    })
  }
  return pictures.filter((row): row is StoredRecord => row !== undefined && freed.has(row.id))
}

async function erase(workspace: Workspace, ids: readonly string[], sweep: boolean): Promise<void> {
  // An edit that is still in memory may use one of these, or be bringing it back.
  if (!(await workspace.flush())) throw new Refusal(msg('bin.unsaved'))
  const { database, journal } = workspace.repository
  let erased: StoredRecord[] = []
  await journal.write(async () => {
    const rows = (await database.records.bulkGet([...ids])).filter(isBinned)
    const companionIds = rows.flatMap(({ id, type }) =>
      type === 'campaign' ? [companionId('log', id), companionId('draft', id)] : [companionId('history', id)],
    )
    const companions = (await database.records.bulkGet(companionIds)).flatMap((row) => row ?? [])
    const drafts = sweep ? await database.records.where({ type: 'draft', deleted: 1 }).toArray() : []
    // A scrap that was restored once has left a tombstone with the same writing.
    const owners = new Set(rows.map(({ id, data }) => idIn(data, 'ownerId') ?? id))
    const scraps = await database.records
      .where({ type: 'scrap', deleted: 1 })
      .filter(({ data }) => sweep || owners.has(idIn(data, 'ownerId') ?? ''))
      .toArray()
    const going = [...rows, ...companions, ...drafts, ...scraps].filter((row) => !isEmptied(row))
    erased = [...going, ...(await portraitsFreedBy(database, going, sweep))]
    // The tombstone stays, or the mirror would keep the old copy.
    return erased.map((row) => ({ ...nextRow({ ...row, data: null }, row), deleted: 1 }))
  })
  // This also drops the undo steps that would bring them back.
  await workspace.refresh(erased.map(({ id }) => id))
}

/** Erases what is in the bin under these ids, with its timeline and the portraits that nothing else uses. */
export function deleteForGood(workspace: Workspace, ids: readonly string[]): Promise<void> {
  return erase(workspace, ids, false)
}

/** Takes the ids that the user was shown, so that what is deleted meanwhile stays. Leftovers go too. */
export function emptyBin(workspace: Workspace, ids: readonly string[]): Promise<void> {
  return erase(workspace, ids, true)
}
