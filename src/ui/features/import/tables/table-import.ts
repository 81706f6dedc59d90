import { computedAsync } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { Encoding } from '@/formats/bytes/decode'
import { reasonOf } from '@/formats/problems'
import { isCatalogue, rostersIn, type MappedGrid } from '@/formats/table/roster/columns'
import { loadTableReaders, readingsOf } from '@/formats/table/roster/detect'
import type { RosterColumn } from '@/formats/table/roster/game-table'
import {
  checkedRecords,
  planRosterImport,
  skippedSheets,
  type RosterImport,
} from '@/formats/table/roster/import'
import type { Grid } from '@/formats/table/spreadsheet/grid'
import { readGrids } from '@/formats/table/spreadsheet/read'
import { isBlank, knownColumns, possibleHeaders, type Header } from '@/formats/table/spreadsheet/table'
import type { OpenedFile } from '@/host/host'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { sortKeyOf } from '@/core/i18n/text'
import { language } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { openTarget } from './target'

export interface TableSource extends OpenedFile {
  delimiter?: string
}

export interface TableImport {
  /** Undefined lets the bytes tell. */
  encoding: Ref<Encoding | undefined>
  grids: Ref<Grid[]>
  /** The worksheets being read. Assigning to it reads them again. */
  mapped: Ref<MappedGrid[]>
  /** Null while it is being worked out, or if that was cancelled. */
  plan: Ref<RosterImport | null>
  stopped: Ref<boolean>
  looksLikeCatalogue: ComputedRef<boolean>
  /** Another game that knows more of its headings than the campaign's. */
  likelierGame: Ref<string | null>
  problems: ComputedRef<Message[]>
  warnings: ComputedRef<Message[]>
  /** Null takes every worksheet that holds characters. */
  chooseSheet(grid: Grid | null): void
  replan(): Promise<void>
  /** False if it was cancelled. */
  submit(): Promise<boolean>
}

/** For a worksheet that names no character column: the row that knows the most, or the first with anything. */
function likeliestHeader(grid: Grid, columns: readonly RosterColumn[]): Header {
  const filled = possibleHeaders(grid, columns).filter(({ index }) => !grid.rows[index]?.every(isBlank))
  const merit = (header: Header): number =>
    knownColumns(header) || -1 / (grid.rows[header.index]?.filter((cell) => !isBlank(cell)).length ?? 1)
  return filled.sort((a, b) => merit(b) - merit(a))[0] ?? { index: 0, keys: [] }
}

/** One table on its way in: its bytes, its worksheets, their mapping, and the characters that result. */
export function useTableImport(source: TableSource, columns: readonly RosterColumn[]): TableImport {
  const campaign = useCampaign()
  const roster = useRoster()
  const tasks = useTasks()
  const encoding = ref<Encoding>()
  const grids = shallowRef<Grid[]>([])
  const mapped = shallowRef<MappedGrid[]>([])
  const plan = shallowRef<RosterImport | null>(null)
  const failure = shallowRef<Message | null>(null)
  const stopped = ref(false)
  let planning = new AbortController()

  function chooseSheet(chosen: Grid | null): void {
    const rosters = rostersIn(chosen ? [chosen] : grids.value, campaign.game, columns)
    const grid = chosen ?? grids.value.find(({ rows }) => rows.length > 0)
    mapped.value = rosters.length > 0 || !grid ? rosters : [{ grid, header: likeliestHeader(grid, columns) }]
  }

  async function read(): Promise<void> {
    try {
      grids.value = await readGrids(source.bytes, columns, {
        encoding: encoding.value,
        delimiter: source.delimiter,
      })
      if (grids.value.every(({ rows }) => rows.length === 0)) throw new Refusal(msg('problem.empty'))
      failure.value = null
    } catch (error) {
      grids.value = []
      failure.value = reasonOf(error)
    }
    chooseSheet(null)
  }

  async function replan(): Promise<void> {
    planning.abort()
    const { signal: superseded } = (planning = new AbortController())
    plan.value = null
    stopped.value = false
    if (mapped.value.length === 0) return
    const planned = await tasks
      .run(msg('tables.reading'), async ({ signal, onProgress }) =>
        planRosterImport(mapped.value, await openTarget(language.value), {
          signal: AbortSignal.any([signal, superseded]),
          onProgress,
        }),
      )
      .catch((error: unknown) => {
        if (!superseded.aborted) throw error
      })
    if (superseded.aborted) return
    plan.value = planned ?? null
    stopped.value = !planned
  }

  async function submit(): Promise<boolean> {
    const planned = plan.value
    if (!planned) return false
    const count = planned.rows.length
    const put = await tasks.run(msg('roster.working', { count }), (watcher) =>
      checkedRecords(planned, watcher),
    )
    // A campaign that changed meanwhile has been planned for again, and must not be written over.
    if (!put || plan.value !== planned) return false
    stopPlanning()
    plan.value = null
    useWorkspace().commitWithUndoOffer({
      label: msg('files.imported', { count, name: source.name }),
      put,
      checked: true,
    })
    return true
  }

  function namesakes(): Message[] {
    const taken = new Set([...roster.summaries.values()].map(({ sortKey }) => sortKey))
    const all = plan.value?.rows.map(({ record }) => record.data.name) ?? []
    const names = [...new Set(all)].filter((name) => name && taken.has(sortKeyOf(name)))
    const shown = names.length > 3 ? [...names.slice(0, 3), '…'] : names
    return names.length > 0 ? [msg('tables.namesakes', { count: names.length, names: shown })] : []
  }

  const likelierGame = computedAsync(async () => {
    const [{ id }, read] = [campaign.game, grids.value]
    // The other games are loaded only when a third of the headings or more mean nothing here.
    if (mapped.value.every(({ header }) => knownColumns(header) > (header.keys.length * 2) / 3)) return null
    const readings = readingsOf(read, await loadTableReaders())
    const own = readings.find(({ game }) => game.id === id)?.known ?? 0
    return readings.find(({ known }) => known > own + 1)?.game.id ?? null
  }, null)

  const stopPlanning = watch([mapped, () => campaign.record, () => campaign.catalogue], replan)
  watch(encoding, read, { immediate: true })
  onScopeDispose(() => planning.abort())

  return {
    encoding,
    grids,
    mapped,
    plan,
    stopped,
    likelierGame,
    looksLikeCatalogue: computed(() =>
      mapped.value.some(({ grid }) => isCatalogue(grid, campaign.game, columns)),
    ),
    problems: computed(() => (failure.value ? [failure.value] : (plan.value?.problems ?? []))),
    warnings: computed(() =>
      plan.value ? [...namesakes(), ...skippedSheets(grids.value, mapped.value), ...plan.value.warnings] : [],
    ),
    chooseSheet,
    replan,
    submit,
  }
}
