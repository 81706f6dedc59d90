import {
  computed,
  ref,
  shallowRef,
  type ComputedRef,
  type Ref,
  type ShallowRef,
  type WritableComputedRef,
} from 'vue'
import { sameData } from '@/core/data/hash'
import type { Label } from '@/core/i18n/message'
import { whyNoContest } from '@/simulator/rules/camps'
import type { Forecast } from '@/simulator/rules/forecast'
import type { GameSimulator } from '@/simulator/rules/game'
import {
  groundsFor,
  scenarioOf,
  usualRuns,
  type Ground,
  type Scenario,
  type Wishes,
} from '@/simulator/rules/scenario'
import { useFight } from '@/ui/features/fight/context'
import type { OpenSimulator } from '@/ui/features/fight/game-simulator'
import type { ForecastJob } from './serve'
import { useJob, type Work } from './use-job'

export interface Simulation extends Work<Forecast> {
  simulator: ComputedRef<GameSimulator>
  runs: WritableComputedRef<number>
  /** What the user wants in place of the fight's own seed, ground and ways to play. */
  wishes: ShallowRef<Wishes>
  grounds: ComputedRef<Ground[]>
  scenario: ComputedRef<Scenario>
  /** Why there is nothing to simulate. */
  obstacle: ComputedRef<Label | null>
}

/** The open fight's forecast, worked out again whenever the fight changes. */
export function useSimulation(open: () => OpenSimulator, startWorker: () => Worker): Simulation {
  const { fight } = useFight()
  const wishes = shallowRef<Wishes>({})
  const simulator = computed(() => open().simulator)
  const grounds = computed(() => groundsFor(simulator.value, fight.value, open().setting))

  // Renaming the fight or writing in its log is no reason to start again.
  const scenario = computed((last?: Scenario) => {
    const next = scenarioOf(simulator.value, fight.value, open().setting, wishes.value)
    return last && last.setting === next.setting && sameData(last, next) ? last : next
  })
  // By the usual count, so that the choice holds from a map to open ground.
  const counts: Ref<Record<number, number>> = ref({})
  const usual = computed(() => usualRuns(scenario.value.ground))
  const runs = computed({
    get: () => counts.value[usual.value] ?? usual.value,
    set: (count) => (counts.value[usual.value] = count),
  })
  const obstacle = computed(() =>
    whyNoContest(scenario.value.fight, simulator.value.autoplay(open().setting).isFighting),
  )
  const job = computed(() => (obstacle.value ? null : { scenario: scenario.value, runs: runs.value }))

  return {
    simulator,
    runs,
    wishes,
    grounds,
    scenario,
    obstacle,
    ...useJob<ForecastJob, Forecast>(startWorker, () => job.value),
  }
}
