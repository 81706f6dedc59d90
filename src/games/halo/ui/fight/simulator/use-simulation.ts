import { computed, ref, type ComputedRef, type Ref } from 'vue'
import { sameData } from '@/core/data/hash'
import type { Label } from '@/core/i18n/message'
import { USUAL_RUNS } from '@/core/dice/statistics'
import { whyNoContest } from '@/games/halo/rules/fight/simulator/simulated-fight'
import { scenarioOf, type Scenario } from '@/games/halo/rules/fight/simulator/simulation'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import type { Jobs } from './jobs'
import { useJob, type Work } from './use-job'

export interface Simulation extends Work<Jobs['forecast']['answer']> {
  runs: Ref<number>
  /** In place of the fight's. */
  ownSeed: Ref<number | undefined>
  scenario: ComputedRef<Scenario>
  /** Why there is nothing to simulate. */
  obstacle: ComputedRef<Label | null>
}

/** The open fight's forecast, worked out again whenever the fight changes. */
export function useSimulation(): Simulation {
  const { fight } = useFight('halo')
  const arena = useArena()
  const runs = ref(USUAL_RUNS)
  const ownSeed = ref<number>()

  // Renaming the fight or writing in its log is no reason to start again.
  const scenario = computed((last?: Scenario) => {
    const next = scenarioOf(fight.value, arena.value, ownSeed.value)
    return last?.setting.catalogue === next.setting.catalogue && sameData(last, next) ? last : next
  })
  const obstacle = computed(() => whyNoContest(scenario.value.fight, arena.value.rules))
  const job = computed(() =>
    obstacle.value ? null : { kind: 'forecast' as const, scenario: scenario.value, runs: runs.value },
  )

  return { runs, ownSeed, scenario, obstacle, ...useJob<'forecast'>(() => job.value) }
}
