import { isEmptied, type StoredRecord } from '@/formats/matricule/stored-record'
import { childOf } from '@/core/data/objects'
import { msg, Refusal } from '@/core/i18n/message'
import { companionId, RECORD_TYPES, type RecordType } from '@/core/records/records'
import { idIn, isBinned } from './bin'
import { nextRow } from './journal'
import type { Repository } from './repository'
import { unbundle } from './unbundle'
import type { Workspace } from './workspace'

/** Every text in the data that could be an id. It finds a reference wherever a record or a timeline keeps it. */
function mentions({ data }: StoredRecord): string[] {
  return JSON.stringify(data)?.match(/(?<=")[a-z0-9-]{1,80}(?=")/g) ?? []
}

/** The tombstones that erase what is in the bin under these ids, and all that holds the same writing. */
async function tombstonesFor(
  repository: Repository,
  ids: readonly string[],
  sweep: boolean,
): Promise<StoredRecord[]> {
  const going = new Map<string, StoredRecord>()
  const mentioned = new Set<string>()
  const owners = new Set<string | null>()
  const companions: string[] = []
  const idsOf = async (type: RecordType): Promise<string[]> => [
    ...(await repository.idsOf(type)),
    ...(await repository.idsOf(type, 1)),
  ]

  async function take(
    among: readonly string[],
    goes: (row: StoredRecord) => boolean = () => true,
  ): Promise<void> {
    for await (const row of repository.each(among)) {
      if (isEmptied(row) || !goes(row)) continue
      if (row.type !== 'portrait') for (const id of mentions(row)) mentioned.add(id)
      // The tombstone stays, or the mirror would keep the old copy.
      going.set(row.id, { ...nextRow({ ...row, data: null }, row), deleted: 1 })
    }
  }

  await take(ids, (row) => {
    if (!isBinned(row)) return false
    owners.add(idIn(row.data, 'ownerId') ?? row.id)
    const types = row.type === 'campaign' ? (['log', 'draft'] as const) : (['history'] as const)
    companions.push(...types.map((type) => companionId(type, row.id)))
    return true
  })
  await take([...companions, ...(sweep ? await repository.idsOf('draft', 1) : [])])
  // A scrap that was restored once has left a tombstone with the same writing.
  await take(await repository.idsOf('scrap', 1), ({ data }) => sweep || owners.has(idIn(data, 'ownerId')))
  const isOfGoingFight = (data: unknown): boolean => going.has(idIn(data, 'fightId') ?? '')
  await take(await repository.idsOf('steps'), ({ data }) => isOfGoingFight(data))
  await take(
    await idsOf('aside'),
    ({ data, deleted }) =>
      going.has(idIn(data, 'id') ?? '') || isOfGoingFight(childOf(data, 'data')) || (sweep && deleted === 1),
  )

  // A duplicate, or an old version of another character, may share a portrait.
  const freed = new Set([
    ...(await repository.idsOf('portrait')).filter((id) => mentioned.has(id)),
    ...(await repository.idsOf('portrait', 1)).filter((id) => sweep || mentioned.has(id)),
  ])
  for (const type of RECORD_TYPES.filter((it) => it !== 'portrait')) {
    for await (const row of repository.each(freed.size > 0 ? await idsOf(type) : []))
      if (!going.has(row.id)) for (const id of mentions(row)) freed.delete(id)
  }
  await take([...freed])
  return [...going.values()]
}

async function erase(workspace: Workspace, ids: readonly string[], sweep: boolean): Promise<void> {
  const { journal } = workspace.repository
  // An edit that is still in memory may use one of these, or be bringing it back.
  if (!(await workspace.flush())) throw new Refusal(msg('bin.unsaved'))
  // A bundle would keep the writing.
  await unbundle(workspace.repository)
  const { sequence } = await journal.identity()
  const tombstones = await tombstonesFor(workspace.repository, ids, sweep)
  const written = await journal.write(async () =>
    (await journal.identity()).sequence === sequence ? tombstones : [],
  )
  // So may one that was made while the records were being read.
  if (written.length < tombstones.length) return erase(workspace, ids, sweep)
  // This also drops the undo steps that would bring them back.
  await workspace.refresh(written.map(({ id }) => id))
}

/** Erases what is in the bin under these ids, with its timeline and the portraits that nothing else uses. */
export function deleteForGood(workspace: Workspace, ids: readonly string[]): Promise<void> {
  return erase(workspace, ids, false)
}

/** Takes the ids that the user was shown, so that what is deleted meanwhile stays. Leftovers go too. */
export function emptyBin(workspace: Workspace, ids: readonly string[]): Promise<void> {
  return erase(workspace, ids, true)
}
