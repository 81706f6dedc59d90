import {
  isEmptied,
  nameIn,
  openStored,
  storedRecordSchema,
  type StoredRecord,
} from '@/formats/matricule/stored-record'
import { isRunningFight, pagesAmong, withSteps, type Page } from '@/formats/matricule/stepped-fight'
import { childOf } from '@/core/data/objects'
import type { Listed } from '@/formats/matricule/vault'
import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import type { AnyRecord } from '@/core/records/records'
import { loadFightsOf } from './fights'
import { asideRow } from './journal'
import { needsOf } from './recovery/survey'
import type { Repository } from './repository'
import { readRows } from './rows'
import type { Commit, Workspace } from './workspace'

/** The others are the app's own account of these. */
export const RESTORABLE = ['character', 'campaign', 'fight', 'steps', 'pack', 'draft', 'solo', 'log']

/** A version of a record that lost to another. `id` is that of the record that keeps it. */
export interface SetAside extends Listed, Pick<StoredRecord, 'updatedAt'> {
  isDamaged: boolean
  /** What the record is called in the version that won, if that differs. */
  nameNow: Listed['name'] | null
}

const keptIn = (aside: StoredRecord | undefined): StoredRecord | undefined =>
  storedRecordSchema.safeParse(aside?.data).data

/** A fight's row or a page of its steps stands for the whole fight, as the copy that it came from had it. */
async function versionIn(
  repository: Repository,
  aside: StoredRecord | undefined,
): Promise<StoredRecord | undefined> {
  const kept = keptIn(aside)
  if (!kept || !(kept.type === 'steps' || isRunningFight(kept))) return kept
  const fightId = kept.type === 'steps' ? childOf(kept.data, 'fightId') : kept.id
  const rows = [kept]
  for await (const other of repository.each(await repository.idsOf('aside'))) {
    const row = keptIn(other)
    if (row && (row.id === fightId || childOf(row.data, 'fightId') === fightId)) rows.push(row)
  }
  const ids = [String(fightId), ...(await repository.idsOf('steps'))]
  rows.push(...(await readRows(repository.database, ids)).filter((row) => row !== undefined))
  for (const fight of rows.filter(isRunningFight)) {
    const pages = pagesAmong(rows, fight)
    if (fight === kept || pages.includes(kept as Page)) return withSteps(fight, pages)
  }
  return undefined
}

/** Newest first. */
export async function listSetAside(repository: Repository): Promise<SetAside[]> {
  const listed: SetAside[] = []
  for await (const aside of repository.each(await repository.idsOf('aside'))) {
    const kept = await versionIn(repository, aside)
    if (!kept || kept.deleted || !RESTORABLE.includes(kept.type)) continue
    const { type, updatedAt } = kept
    if (type === 'fight' && listed.some((it) => it.type === type && it.updatedAt === updatedAt)) continue
    const [present] = await repository.rows([kept.id])
    const nameNow = present && nameIn(present)
    listed.push({
      id: aside.id,
      type,
      updatedAt,
      name: nameIn(kept),
      nameNow: nameNow && !sameData(nameNow, nameIn(kept)) ? nameNow : null,
      isDamaged: !(await openStored(kept)).record,
    })
  }
  return listed.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
}

/** Puts a version back in use. The one that it replaces is set aside in its turn. */
export async function planSwap(workspace: Workspace, id: string): Promise<Pick<Commit, 'put' | 'remove'>> {
  await workspace.flush()
  const [aside] = await workspace.repository.rows([id])
  const kept = aside?.deleted ? undefined : await versionIn(workspace.repository, aside)
  if (!kept) throw new Refusal(msg('bin.gone'))
  const { record, problem } = await openStored(kept)
  if (!record) throw new Refusal(problem)
  const needs = needsOf(kept)
  const [present] = await workspace.repository.rows([kept.id])
  const displaced = present && !isEmptied(present) ? [asideRow({ ...present, deleted: 0 })] : []
  await workspace.load([id, kept.id, ...[...needs, ...displaced].map((it) => it.id)])
  await loadFightsOf(workspace, [kept.id])
  if (needs.some((it) => it.type === 'campaign' && !workspace.get('campaign', it.id)))
    throw new Refusal(msg('aside.noCampaign'))
  const kepts = displaced.map((row) => ({ id: row.id, type: 'aside', data: row.data }) as AnyRecord)
  return { put: [record, ...kepts], remove: [id] }
}
