import { computed } from 'vue'
import { haloSimulator } from '@/games/halo/rules/fight/simulator/simulation'
import { useArena } from '@/games/halo/ui/fight/arena'
import { useSimulation, type Simulation } from '@/simulator/ui/use-simulation'
import { startWorker } from './start-worker'

export function useHaloSimulation(): Simulation {
  const arena = useArena()
  // The arena is made anew at each change of the fight, and the setting must not be.
  const [rules, catalogue, level] = [
    computed(() => arena.value.rules),
    computed(() => arena.value.catalogue),
    computed(() => arena.value.level),
  ]
  const setting = computed(() => ({ rules: rules.value, catalogue: catalogue.value, level: level.value }))
  return useSimulation(() => ({ simulator: haloSimulator, setting: setting.value }), startWorker)
}
