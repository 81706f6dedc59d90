<script setup lang="ts">
import { computed } from 'vue'
import { campNames, describeEvenness, evennessOf } from '@/simulator/rules/evenness'
import { describeInterval } from '@/simulator/rules/forecast'
import type { OpenSimulator } from '@/ui/features/fight/game-simulator'
import { percent, say, t } from '@/ui/kit/i18n'
import SimulatorPanel from './SimulatorPanel.vue'
import { useSimulation } from './use-simulation'

const props = defineProps<{ open: OpenSimulator; startWorker: () => Worker }>()

const simulation = useSimulation(() => props.open, props.startWorker)
const fight = computed(() => simulation.scenario.value.fight)
const evenness = computed(() => simulation.answer.value && evennessOf(simulation.answer.value))
</script>

<template>
  <SimulatorPanel :simulation="simulation" :title="t('simulator.title')">
    <template #verdict="{ forecast }">
      <div>
        <p class="label">{{ t('simulator.balance') }}</p>
        <p class="balance numeral" :class="evenness?.verdict" data-testid="evenness">
          {{ say(describeEvenness(fight, evenness)) }}
        </p>
        <p v-if="evenness && !evenness.isSure" class="small muted">{{ t('simulator.even.unsure') }}</p>
      </div>
      <div>
        <p class="label">{{ t('simulator.winsOf', { names: campNames(fight, true) }) }}</p>
        <p class="big numeral" data-testid="win-rate">{{ percent(forecast.winRate) }}</p>
        <p class="small muted">{{ say(describeInterval(forecast)) }}</p>
      </div>
      <div>
        <p class="label">{{ t('simulator.winsOf', { names: campNames(fight, false) }) }}</p>
        <p class="big numeral">{{ percent(forecast.lossRate) }}</p>
      </div>
    </template>
  </SimulatorPanel>
</template>

<style scoped>
.balance {
  color: var(--warn);
  font-size: var(--text-7);
}
.even {
  color: var(--good);
}
</style>
