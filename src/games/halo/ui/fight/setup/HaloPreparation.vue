<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { planStart } from '@/games/halo/rules/fight/round-plans'
import { useFight } from '@/ui/features/fight/context'
import FightBuilder from '@/ui/features/fight/FightBuilder.vue'
import FightMap from '@/ui/features/fight/map/FightMap.vue'
import { useArena } from '@/games/halo/ui/fight/arena'
import OddsMatrix from '@/games/halo/ui/fight/attack/OddsMatrix.vue'
import HaloSimulator from '@/games/halo/ui/fight/simulator/HaloSimulator.vue'
import { LEVEL_TONES } from '@/games/halo/ui/fight/simulator/tones'
import { useHaloSimulation } from '@/games/halo/ui/fight/simulator/use-halo-simulation'
import { rated, type RatedForecast } from '@/games/halo/rules/fight/simulator/rating'
import FightTools from '@/games/halo/ui/fight/tracker/FightTools.vue'
import OpeningPanel from '@/games/halo/ui/fight/tracker/OpeningPanel.vue'
import { percent, say, t } from '@/ui/kit/i18n'
import CrewsPanel from './CrewsPanel.vue'

/** A fight before its start. Its rating stays in view, so that each change shows what it does. */
const TABS = ['sides', 'map', 'opening', 'odds', 'simulator'] as const
/** The first estimate may rest on a single fight, and the bar has no interval to say so. */
const FEWEST_RUNS = 100

const { fight, act } = useFight('halo')
const arena = useArena()
const simulation = useHaloSimulation()
const { answer, obstacle, state } = simulation
const tab = ref<(typeof TABS)[number]>('sides')

const isSolid = computed(() => (answer.value?.runs ?? 0) >= Math.min(FEWEST_RUNS, simulation.runs.value / 5))
const forecast = computed((last?: RatedForecast | null) => {
  if (!answer.value) return null
  return isSolid.value ? rated(answer.value) : (last ?? null)
})
const stale = computed(() => simulation.stale.value || !isSolid.value)
</script>

<template>
  <div class="preparation stack">
    <div class="bar row wrap">
      <p class="outlook row grow" role="status" :aria-busy="state === 'running'" data-testid="outlook">
        <span v-if="obstacle" class="muted small">{{ say(obstacle) }}</span>
        <template v-else-if="forecast">
          <span
            class="level numeral"
            :style="{ color: `var(--${stale ? 'muted' : LEVEL_TONES[forecast.level]})` }"
          >
            {{ t(`halo.missionLevel.${forecast.level}`) }}
          </span>
          <span class="truncate" :class="stale ? 'muted' : 'strong'">
            {{ t('halo.simulator.outlook', { rate: percent(forecast.winRate) }) }}
          </span>
        </template>
        <span v-else-if="state === 'running'" class="muted small">{{ t('halo.simulator.weighing') }}</span>
      </p>
      <button
        class="button primary"
        :disabled="fight.fighters.length === 0"
        @click="act(planStart(fight, arena))"
      >
        <Swords />{{ t('halo.tracker.start') }}
      </button>
    </div>
    <FightTools v-model="tab" :tabs="TABS">
      <template #sides
        ><div class="stack"><FightBuilder /><CrewsPanel /></div
      ></template>
      <template #map><FightMap /></template>
      <template #opening><OpeningPanel /></template>
      <template #simulator><HaloSimulator :simulation="simulation" /></template>
      <template #odds><OddsMatrix /></template>
    </FightTools>
  </div>
</template>

<style scoped>
.preparation {
  max-width: 1400px;
  margin-inline: auto;
  padding: 8px 14px 20px;
  gap: var(--space-4);
}
.bar {
  position: sticky;
  top: 0;
  z-index: 2;
  margin-block: -8px;
  padding-block: 8px;
  background: var(--ground);
}
.outlook {
  flex-basis: 180px;
  align-items: baseline;
  gap: var(--space-4);
}
.level {
  text-transform: uppercase;
}
</style>
