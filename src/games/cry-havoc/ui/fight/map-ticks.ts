import { computed, ref, watch, type Ref, type WritableComputedRef } from 'vue'
import type { Tick } from '@/core/explain/ticks'
import { tickedWith, type Reading } from '@/games/cry-havoc/rules/fight/map/reading'
import { useBoard } from './board'

export interface MapTicks {
  /** What the map says and the user has unticked, until other figures are chosen or something is played. */
  waived: Ref<string[]>
  /** With the measures in force, such as the range. */
  ticked: WritableComputedRef<string[]>
  /** The map has measured this, and its field is not needed. */
  isMeasured(id: string): boolean
}

/** One list of ticks over two sources: the map's reading, and what the user states. */
export function useMapTicks<Id extends string>(
  reading: () => Reading<Id> & { measures?: Tick[] },
  stated: () => readonly Id[],
  state: (ticks: Id[]) => void,
): MapTicks {
  const { arena, actorIds, targetIds } = useBoard()
  const waived = ref<string[]>([])
  watch([actorIds, targetIds, () => arena.value.fight.steps], () => (waived.value = []))
  const measures = (): string[] => (reading().measures ?? []).map(({ id }) => id)
  const isMeasured = (id: string): boolean => measures().includes(id) && !waived.value.includes(id)
  const ticked = computed<string[]>({
    get: () => [...measures().filter(isMeasured), ...tickedWith(reading(), stated(), waived.value)],
    set(ticks) {
      const found = [...measures(), ...reading().found.map(({ id }) => id)]
      waived.value = found.filter((id) => !ticks.includes(id))
      state(ticks.filter((id): id is Id => !found.includes(id)))
    },
  })
  return { waived, ticked, isMeasured }
}
