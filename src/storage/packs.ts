import { packsOf } from '@/formats/dossier'
import { withDifferences } from '@/formats/pack-changes'
import { openStored } from '@/formats/matricule/stored-record'
import type { Change } from '@/core/character/changes'
import { STARTER_PACK_ID } from '@/core/game/game'
import { followTables } from '@/core/catalogue/layers'
import type { Pack } from '@/core/catalogue/pack'
import { isCompanionId, type AnyRecord, type RecordOf } from '@/core/records/records'
import type { Campaign } from '@/core/campaign/campaign'
import type { NewId } from '@/core/data/zod'
import { loadedGame } from '@/core/game/registry'
import type { Workspace } from './workspace'

export interface PackChange {
  /** Null removes the pack. */
  packs?: Record<string, Pack | null>
  /** New lists of packs, by campaign. */
  packIds?: Record<string, string[]>
  /** By campaign, the figures to take from the packs even if these say what they did before. */
  figures?: Record<string, string[]>
}

/** All that one commit must write for packs to change: the packs, and each campaign whose tables follow. */
export function planPackChange(
  workspace: Workspace,
  { packs = {}, packIds = {}, figures = {} }: PackChange,
): { put: AnyRecord[]; remove: string[] } {
  const before = (id: string): Pack | undefined => workspace.get('pack', id)
  const after = (id: string): Pack | undefined => (id in packs ? (packs[id] ?? undefined) : before(id))
  const stack = (campaign: Campaign, find: typeof before): Pack[] =>
    packsOf(loadedGame(campaign.game), campaign, find).map(([, pack]) => pack)

  const campaigns = workspace.all('campaign').map((record): AnyRecord => {
    const ids = (packIds[record.id] ?? record.data.packIds).filter((id) => packs[id] !== null)
    const next = { ...record.data, packIds: ids }
    return {
      ...record,
      data: followTables(next, stack(record.data, before), stack(next, after), figures[record.id]),
    }
  })
  const written = Object.entries(packs).flatMap(([id, data]): AnyRecord[] =>
    data ? [{ id, type: 'pack', data }] : [],
  )
  return { put: [...written, ...campaigns], remove: Object.keys(packs).filter((id) => !packs[id]) }
}

/** Edits go to the top pack, so that nothing can hide them, provided that it is the user's own. */
export function receivingPack(workspace: Workspace, { packIds }: Campaign): RecordOf<'pack'> | undefined {
  const id = packIds.at(-1)
  const data = workspace.get('pack', id ?? null)
  return id && data?.own ? { id, type: 'pack', data } : undefined
}

/** The campaign's packs with these switched on, beneath the one that receives edits. */
export function withEnabled(workspace: Workspace, campaign: Campaign, ids: string[]): string[] {
  const added = ids.filter((id) => !campaign.packIds.includes(id))
  const place = campaign.packIds.length - (receivingPack(workspace, campaign) ? 1 : 0)
  return campaign.packIds.toSpliced(place, 0, ...added)
}

/** A pack of a file, under the id that it has here. */
export interface Arrival {
  id: string
  sent: Pack
  /** The version that is here, or in the bin. */
  here?: Pack
}

export async function arrivalsOf(
  workspace: Workspace,
  records: readonly RecordOf<'pack'>[],
  newId: NewId,
): Promise<Arrival[]> {
  // A pack that has just been deleted is in the bin only once that is saved.
  await workspace.flush()
  await workspace.load(records.map(({ id }) => id))
  const rows = await workspace.repository.rows(records.map(({ id }) => id))
  return Promise.all(
    records.map(async ({ id, data: { own, ...sent } }, index) => {
      const row = rows[index]
      const binned = row && !workspace.view.records.has(id) ? (await openStored(row)).record : null
      const here = binned?.type === 'pack' ? binned.data : workspace.get('pack', id)
      // What is in the bin keeps its id, and a timeline or a log has one waiting for it.
      const reserved = id === STARTER_PACK_ID || isCompanionId(id) || (row?.type ?? 'pack') !== 'pack'
      const clashes = reserved || ((here ?? workspace.view.records.has(id)) && here?.game !== sent.game)
      return clashes ? { id: newId(), sent } : { id, sent, here }
    }),
  )
}

/**
 * A pack that is already here changes only by what is `taken` for its id.
 * Those of the campaign's game are switched on in it.
 */
export function planPackImport(
  workspace: Workspace,
  arrivals: readonly Arrival[],
  campaign: RecordOf<'campaign'>,
  taken: ReadonlyMap<string, readonly Change[]> = new Map(),
): PackChange {
  const packs = arrivals.map(({ id, sent, here }): [string, Pack] => {
    const differences = taken.get(id)?.flatMap((it) => it.differences) ?? []
    // An undo or another window may have changed the pack since it was compared.
    return [id, here ? withDifferences(workspace.get('pack', id) ?? here, differences) : sent]
  })
  const usable = packs.filter(([, { game }]) => game === campaign.data.game).map(([id]) => id)
  return {
    packs: Object.fromEntries(packs),
    packIds: { [campaign.id]: withEnabled(workspace, campaign.data, usable) },
  }
}
