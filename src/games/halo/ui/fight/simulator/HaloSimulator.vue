<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { TRIAL_RUNS } from '@/games/halo/rules/fight/simulator/advice'
import { rated } from '@/games/halo/rules/fight/simulator/rating'
import type { HaloScenario } from '@/games/halo/rules/fight/simulator/simulation'
import { describeInterval } from '@/simulator/rules/forecast'
import SimulatorPanel from '@/simulator/ui/SimulatorPanel.vue'
import type { Simulation } from '@/simulator/ui/use-simulation'
import { percent, say, t } from '@/ui/kit/i18n'
import AdviceBox from './AdviceBox.vue'
import { LEVEL_TONES } from './tones'
import { useHaloSimulation } from './use-halo-simulation'
import WinChart from './WinChart.vue'

/** Without a `simulation` that outlives it, the panel runs its own. */
const props = defineProps<{ simulation?: Simulation }>()

const shown = props.simulation ?? useHaloSimulation()
const { answer, stale, state } = shown
const scenario = computed(() => shown.scenario.value as HaloScenario)
const forecast = computed(() => answer.value && rated(answer.value))

/** Advice waits for a level that the next fights are unlikely to change. */
const settledLevel = computed(() => {
  if (!forecast.value || stale.value) return null
  const { level, rivalLevel, runs } = forecast.value
  return state.value !== 'running' || (runs >= TRIAL_RUNS && !rivalLevel) ? level : null
})
</script>

<template>
  <SimulatorPanel :simulation="shown" :title="t('halo.simulator.title')">
    <template v-if="forecast" #verdict>
      <div>
        <p class="label">{{ t('simulator.rating') }}</p>
        <p
          class="big numeral"
          data-testid="rating"
          :style="{ color: `var(--${LEVEL_TONES[forecast.level]})` }"
        >
          {{ t(`halo.missionLevel.${forecast.level}`) }}
        </p>
        <p v-if="forecast.rivalLevel" class="small muted">
          {{ t('halo.simulator.rival', { level: msg(`halo.missionLevel.${forecast.rivalLevel}`) }) }}
        </p>
      </div>
      <div>
        <p class="label">{{ t('simulator.winRate') }}</p>
        <p class="big numeral" data-testid="win-rate">{{ percent(forecast.winRate) }}</p>
        <p class="small muted">{{ say(describeInterval(forecast)) }}</p>
      </div>
      <div>
        <p class="label">{{ t('simulator.unscathed') }}</p>
        <p class="big numeral">{{ percent(forecast.unscathedRate) }}</p>
      </div>
    </template>
    <template v-if="forecast" #chart><WinChart :forecast="forecast" /></template>
    <template #advice>
      <AdviceBox
        v-if="scenario.ground === 'none'"
        :scenario="scenario"
        :rated="settledLevel"
        :busy="state === 'running'"
      />
      <p v-else class="small muted">{{ t('halo.simulator.adviceElsewhere') }}</p>
    </template>
  </SimulatorPanel>
</template>
