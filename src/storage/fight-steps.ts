import { hashOf, sameData } from '@/core/data/hash'
import { applyPatch, diff, type Json } from '@/core/data/patch'
import { characterIdsOf } from '@/core/fight/characters'
import type { Fight } from '@/core/fight/fight'
import type { AnyRecord } from '@/core/records/records'
import type { FightStep } from '@/core/records/steps'
import { UndoHistory, type Snapshot, type UndoStep } from './undo-history'

export type StepHeading = Pick<FightStep, 'kind' | 'label' | 'burst'>
type Finder = (id: string) => AnyRecord | null | undefined

const runningIn = (record: AnyRecord | null | undefined): Fight | undefined =>
  record?.type === 'fight' && record.data.phase === 'running' ? record.data : undefined

/** What a change does to a fight that was running and still is; otherwise null, and the fight is written whole. */
export function stepOf(
  fightId: string,
  before: Finder,
  after: Snapshot,
  heading: StepHeading,
): FightStep | null {
  const [from, to] = [runningIn(before(fightId)), runningIn(after.get(fightId))]
  if (!from || !to || from.campaignId !== to.campaignId) return null
  const sheets = characterIdsOf(to).flatMap((id) => {
    const [was, is] = [before(id), after.get(id)]
    if (was?.type !== 'character' || is?.type !== 'character') return []
    if (!sameData({ ...was.data, sheet: null }, { ...is.data, sheet: null })) return []
    return [{ id, hash: hashOf(is.data.sheet), back: diff(is.data.sheet as Json, was.data.sheet as Json) }]
  })
  // After a restart, only the fight and its sheets could be taken back. Lapsed offers in the dice log stay so.
  const isWhole = [...after.values()].filter((it) => it?.type !== 'log').length === sheets.length + 1
  return {
    ...heading,
    kind: isWhole ? heading.kind : 'permanent',
    patch: diff(from as unknown as Json, to as unknown as Json),
    sheets,
  }
}

/**
 * A fight's stored steps as the undo history that they made, oldest first. It stops short of a step whose character
 * has been changed since.
 */
export function undoStepsOf(
  fightId: string,
  start: Json,
  steps: readonly FightStep[],
  find: Finder,
): UndoStep[] {
  const asRecord = (data: Json): AnyRecord => ({ id: fightId, type: 'fight', data: data as unknown as Fight })
  let state = start
  const played = steps.map((step) => {
    const before = new Map([[fightId, asRecord(state)]])
    return { ...step, before, after: new Map([[fightId, asRecord((state = applyPatch(state, step.patch)))]]) }
  })
  if (!sameData(asRecord(state), find(fightId))) return []

  const earlier = new Map<string, AnyRecord>()
  const cut = played.findLastIndex(({ kind, sheets, before, after }) => {
    for (const { id, hash, back } of sheets) {
      const record = earlier.get(id) ?? find(id)
      if (record?.type !== 'character' || hashOf(record.data.sheet) !== hash) return true
      const was = { ...record, data: { ...record.data, sheet: applyPatch(record.data.sheet as Json, back) } }
      after.set(id, record)
      before.set(id, was)
      earlier.set(id, was)
    }
    return kind === 'permanent'
  })

  const history = new UndoHistory()
  for (const { kind, label, burst, before, after } of played.slice(cut + 1)) {
    if (kind === 'undo') history.undo()
    else history.record({ label, before, after, mergeKey: burst ?? undefined })
  }
  return history.steps
}
