import { computed, onScopeDispose, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { withEntries } from '@/core/catalogue/layers'
import { sameData } from '@/core/data/hash'
import { msg, type Message } from '@/core/i18n/message'
import { sortKeyOf } from '@/core/i18n/text'
import type { AnyRecord } from '@/core/records/records'
import type { Encoding } from '@/formats/bytes/decode'
import { reasonOf } from '@/formats/problems'
import { gamesWithTables, type Target } from '@/formats/table/games'
import { hasNames, knownIn } from '@/formats/table/layout'
import { checkedRecords, planImport, type ImportPlan } from '@/formats/table/plan'
import { nothingIn, readingsOf, readSource, tablesIn, type Source } from '@/formats/table/source'
import type { Table } from '@/formats/table/table'
import { usePacks } from '@/ui/features/library/packs'
import { useRoster } from '@/ui/features/workspace/roster'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { awaited } from '@/ui/kit/awaited'
import { language } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useMappings } from './mappings'
import type { TableFile } from './tables'
import { trialTarget } from './target'

export interface TableImport {
  /** Undefined lets the bytes tell. */
  encoding: Ref<Encoding | undefined>
  source: Ref<Source | null>
  tables: Ref<Table[]>
  /** The last that was worked out. It is `current` until the tables or the campaign change. */
  plan: Ref<ImportPlan | null>
  state: Ref<'planning' | 'current' | 'cancelled'>
  failure: Ref<Message | null>
  /** Another game that makes more of it than the campaign's. */
  likelierGame: Ref<string | null>
  warnings: ComputedRef<Message[]>
  /** Puts one or several tables in the place of another, which may be an earlier state of it. */
  replace(table: Table, change: (now: Table) => Table | Table[]): void
  replan(): Promise<void>
  /** False if it was cancelled. */
  submit(): Promise<boolean>
}

/** One file on its way in: its bytes, its tables as the user maps them, and the records that result. */
export function useTableImport(
  file: TableFile,
  target: () => Target,
  likely: string | undefined,
): TableImport {
  const [roster, tasks, packs, mappings] = [useRoster(), useTasks(), usePacks(), useMappings()]
  const hints = { name: file.name.replace(/\.\w+$/, ''), likely }
  const encoding = ref<Encoding>()
  const source = shallowRef<Source | null>(null)
  const tables = shallowRef<Table[]>([])
  const plan = shallowRef<ImportPlan | null>(null)
  const state = ref<TableImport['state']['value']>('planning')
  const failure = shallowRef<Message | null>(null)
  const isRecalled = ref(false)
  /** What each table has become, so that a change made while the plan is behind still finds it. */
  const successors = new WeakMap<Table, Table>()
  /** As they were first read, to tell whether the user has mapped anything. */
  let found: Table[] = []
  const packId = packs.receiving?.id ?? newId()
  let planning = new AbortController()

  async function read(): Promise<void> {
    try {
      source.value = await readSource(file.bytes, [target()], {
        encoding: encoding.value,
        delimiter: file.delimiter,
      })
      found = tablesIn(source.value, target(), hints)
      if (found.length === 0) throw nothingIn(source.value)
      failure.value = null
    } catch (error) {
      found = []
      failure.value = reasonOf(error)
    }
    tables.value = found.map((it) => mappings.recalled(it, target()))
    isRecalled.value = tables.value.some((it) => !found.includes(it))
  }

  function replace(table: Table, change: (now: Table) => Table | Table[]): void {
    let now = table
    for (let next = successors.get(now); next; next = successors.get(now)) now = next
    const made = [change(now)].flat()
    if (made[0]) successors.set(now, made[0])
    tables.value = tables.value.flatMap((it) => (it === now ? made : it))
  }

  async function replan(): Promise<void> {
    planning.abort()
    const { signal: superseded } = (planning = new AbortController())
    state.value = 'planning'
    if (tables.value.length === 0) return void (plan.value = null)
    const planned = await tasks
      .run(msg('tables.reading'), ({ signal, onProgress }) =>
        planImport(
          tables.value,
          target(),
          { signal: AbortSignal.any([signal, superseded]), onProgress },
          packId,
        ),
      )
      .catch((error: unknown) => {
        if (!superseded.aborted) throw error
      })
    if (superseded.aborted) return
    plan.value = planned ?? null
    state.value = planned ? 'current' : 'cancelled'
  }

  /** The entries go to the pack that receives edits, whose campaign also gets the new squads. */
  function withPack({ entries, campaign }: ImportPlan, records: AnyRecord[]): AnyRecord[] {
    const changed = entries.flatMap(({ entry, fields }) => (fields.length > 0 ? entry : []))
    if (changed.length === 0) return records
    const own = packs.recordsOfOwn(packId, (pack) => withEntries(pack, changed))
    const { squads } = campaign.data
    return [
      ...own.map((it): AnyRecord =>
        it.type === 'campaign' && it.id === campaign.id ? { ...it, data: { ...it.data, squads } } : it,
      ),
      ...records.filter(({ id }) => id !== campaign.id),
    ]
  }

  async function submit(): Promise<boolean> {
    const planned = plan.value
    if (!planned || state.value !== 'current') return false
    const count = planned.characters.length
    const records = await tasks.run(msg('roster.working', { count }), (watcher) =>
      checkedRecords(planned, watcher),
    )
    // A campaign that changed meanwhile has been planned for again, and must not be written over.
    if (!records || plan.value !== planned || state.value !== 'current') return false
    stopPlanning()
    state.value = 'planning'
    const choicesOf = (it: Table): unknown => [it.kind, it.keys, it.meant, it.headingRows, !it.grid.turned]
    const isAsFound = (table: Table): boolean =>
      found.some((it) => it.rivals.length === 0 && sameData(choicesOf(it), choicesOf(table)))
    // Going back to the first reading must replace the one that was remembered.
    mappings.remember(
      tables.value.filter((it) => it.included && (isRecalled.value || !isAsFound(it))),
      target(),
    )
    const entries = planned.entries.filter(({ fields }) => fields.length > 0).length
    const label =
      count > 0
        ? msg('files.imported', { count, name: file.name })
        : msg('library.table.done', { count: entries, name: file.name })
    useWorkspace().commitWithUndoOffer({ label, put: withPack(planned, records), checked: entries === 0 })
    return true
  }

  function namesakes(): Message[] {
    const taken = new Set([...roster.summaries.values()].map(({ sortKey }) => sortKey))
    const all = taken.size > 0 ? (plan.value?.characters.map(({ record }) => record.data.name) ?? []) : []
    const names = [...new Set(all)].filter((name) => name && taken.has(sortKeyOf(name)))
    const shown = names.length > 3 ? [...names.slice(0, 3), '…'] : names
    return names.length > 0 ? [msg('tables.namesakes', { count: names.length, names: shown })] : []
  }

  const likelierGame = awaited(async () => {
    const [own, read] = [target(), source.value]
    const isAtHome = (it: Table): boolean =>
      hasNames(it) && knownIn(it) > (it.keys.length * 2) / 3 && it.score > knownIn(it) - 0.5
    // The other games are loaded only when this one makes little of it.
    if (!read || found.some(isAtHome)) return null
    const others = await Promise.all(
      gamesWithTables().flatMap((id) => (id === own.game.id ? [] : trialTarget(id, language.value))),
    )
    const readings = readingsOf(read, [own, ...others], hints)
    const score = readings.find((it) => it.target === own)?.score ?? -1
    return readings.find((it) => it.score > score + 1)?.target.game.id ?? null
  }, null)

  const stopPlanning = watch([tables, target], replan)
  watch(encoding, read, { immediate: true })
  onScopeDispose(() => planning.abort())

  const warnings = computed(() =>
    plan.value
      ? [...(isRecalled.value ? [msg('tables.recalled')] : []), ...namesakes(), ...plan.value.warnings]
      : [],
  )
  return { encoding, source, tables, plan, state, failure, likelierGame, warnings, replace, replan, submit }
}
