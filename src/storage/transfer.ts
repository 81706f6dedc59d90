import { sameData } from '@/rules/core/hash'
import {
  isCompanionId,
  ofType,
  type AnyRecord,
  type Campaign,
  type RecordOf,
  type RecordType,
} from '@/rules/core/records'
import type { NewId } from '@/rules/core/zod'
import type { Workspace } from './workspace'

function loadedRecords(workspace: Workspace, type: RecordType, ids: readonly (string | null)[]): AnyRecord[] {
  const records = [...new Set(ids)].flatMap((id) => workspace.view.records.get(id ?? '') ?? [])
  return records.filter((record) => record.type === type)
}

/** The characters with their campaigns and portraits, and for printing the packs that list their skills. */
export async function gatherCharacters(
  workspace: Workspace,
  ids: string[],
  withPacks = false,
): Promise<AnyRecord[]> {
  await workspace.load(ids)
  const characters = ofType(loadedRecords(workspace, 'character', ids), 'character')
  await workspace.load(characters.flatMap(({ data }) => data.portraitId ?? []))
  const campaigns = loadedRecords(
    workspace,
    'campaign',
    characters.map(({ data }) => data.campaignId),
  )
  const packIds = withPacks ? ofType(campaigns, 'campaign').flatMap(({ data }) => data.packIds) : []
  const whole = characters.map((record) => {
    const lostPortrait = !workspace.get('portrait', record.data.portraitId)
    return lostPortrait ? { ...record, data: { ...record.data, portraitId: null } } : record
  })
  return [
    ...campaigns,
    ...whole,
    ...loadedRecords(workspace, 'pack', packIds),
    ...loadedRecords(
      workspace,
      'portrait',
      characters.map(({ data }) => data.portraitId),
    ),
  ]
}

export interface ImportPlan {
  put: AnyRecord[]
  /** The characters as they will be stored, those already there included. */
  characters: RecordOf<'character'>[]
  /** How many were already there, unchanged. */
  unchanged: number
  /** How many were there in another state, and come in beside it. */
  copies: number
}

function sameRules(a: Campaign | undefined, b: Campaign): boolean {
  return a?.game === b.game && sameData(a.ruleset, b.ruleset)
}

/**
 * Works out what importing a file's characters adds; it never replaces anything. They join a campaign
 * with their own rules, the open one if it has them, so that their numbers stay what they were.
 */
export async function planImport(
  workspace: Workspace,
  records: readonly AnyRecord[],
  openCampaignId: string,
  newId: NewId,
): Promise<ImportPlan> {
  await workspace.load(records.map(({ id }) => id))
  const plan: ImportPlan = { put: [], characters: [], unchanged: 0, copies: 0 }
  const homes = new Map<string, string>()
  const binned = await workspace.repository.database.records.bulkGet(records.map(({ id }) => id))
  const inBin = new Set(binned.flatMap((row) => (row?.deleted && row.type === 'character' ? row.id : [])))
  // A character in the bin comes back as itself; its timeline keeps what it was.
  const isFree = ({ id, type }: AnyRecord): boolean =>
    !isCompanionId(id) &&
    (!workspace.isTaken(id) || (type === 'character' && inBin.has(id) && !workspace.get('character', id)))
  const add = <Added extends AnyRecord>(record: Added): Added => {
    const added = isFree(record) ? record : { ...record, id: newId() }
    plan.put.push(added)
    return added
  }

  const known = workspace.all('campaign').map(({ id }) => id)
  for (const record of ofType(records, 'campaign')) {
    const home = [openCampaignId, record.id, ...known].find((id) =>
      sameRules(workspace.get('campaign', id), record.data),
    )
    const packIds = record.data.packIds.filter((id) => workspace.get('pack', id))
    homes.set(record.id, home ?? add({ ...record, data: { ...record.data, packIds } }).id)
  }
  for (const record of ofType(records, 'portrait')) {
    homes.set(
      record.id,
      sameData(workspace.get('portrait', record.id), record.data) ? record.id : add(record).id,
    )
  }
  for (const record of ofType(records, 'character')) {
    const { campaignId, portraitId } = record.data
    const data = {
      ...record.data,
      campaignId: homes.get(campaignId) ?? campaignId,
      portraitId: homes.get(portraitId ?? '') ?? null,
    }
    const existing = workspace.get('character', record.id)
    const isThere = sameData(existing, data)
    if (isThere) plan.unchanged++
    else if (existing) plan.copies++
    plan.characters.push(isThere ? { ...record, data } : add({ ...record, data }))
  }
  return plan
}
