<script setup lang="ts">
import { Play, Square } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { SEED_RANGE } from '@/core/dice/statistics'
import { MOST_ROUNDS } from '@/simulator/rules/ending'
import { methodOf } from '@/simulator/rules/method'
import { usualRuns } from '@/simulator/rules/scenario'
import EmptyState from '@/ui/kit/EmptyState.vue'
import FoldedFields from '@/ui/kit/FoldedFields.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useFight } from '@/ui/features/fight/context'
import { percent, say, t } from '@/ui/kit/i18n'
import PlayChoices from './PlayChoices.vue'
import RiskTable from './RiskTable.vue'
import RoundsChart from './RoundsChart.vue'
import type { Simulation } from './use-simulation'

const FallsPanel = defineAsyncComponent(() => import('./FallsPanel.vue'))

/** Slots: `verdict` ({ forecast }), a row of figures that the mean rounds end; `chart` under it; `advice` after the first box. */
const props = defineProps<{ simulation: Simulation; title: string }>()

const { fight } = useFight()
const {
  simulator,
  runs,
  wishes,
  grounds,
  scenario,
  obstacle,
  answer: forecast,
  stale,
  state,
  failure,
  stop,
  restart,
} = props.simulation

const runChoices = computed(() => {
  const usual = usualRuns(scenario.value.ground)
  const counts = scenario.value.map ? [usual / 4, usual, usual * 5] : [usual / 10, usual, usual * 10]
  return counts.map((value) => ({ value, text: t('simulator.runs', { runs: value }) }))
})
const running = computed(() => state.value === 'running')
const played = computed(() => (stale.value ? 0 : (forecast.value?.runs ?? 0)))
const friends = computed(() => forecast.value?.fighters.filter(({ friendly }) => friendly) ?? [])
const enemies = computed(() => forecast.value?.fighters.filter(({ friendly }) => !friendly) ?? [])
const forces = computed(() => forecast.value && simulator.value.rating?.of(forecast.value).forces)
</script>

<template>
  <div class="simulator stack">
    <PanelBox :title="title">
      <template v-if="!obstacle" #actions>
        <SelectField v-model="runs" class="runs" :label="t('simulator.runCount')" :choices="runChoices" />
        <FoldedFields>
          <label class="seed row">
            <span class="label">{{ t('simulator.seed') }}</span>
            <NumberField
              :model-value="scenario.seed"
              v-bind="SEED_RANGE"
              lazy
              :label="t('simulator.seed')"
              @update:model-value="wishes = { ...wishes, seed: $event }"
            />
          </label>
        </FoldedFields>
        <button class="button" @click="running ? stop() : restart()">
          <component :is="running ? Square : Play" />
          {{ t(running ? 'simulator.stop' : 'simulator.start') }}
        </button>
      </template>
      <EmptyState v-if="obstacle" :text="say(obstacle)" />
      <p v-else-if="state === 'failed'" class="notice danger" role="alert">
        {{ t('problem.unexpected', { detail: failure }) }}
      </p>
      <template v-else>
        <PlayChoices v-model="wishes" v-bind="{ scenario, grounds }" />
        <div v-if="forecast" :aria-busy="running">
          <div class="verdict">
            <slot name="verdict" :forecast="forecast" />
            <div>
              <p class="label">{{ t('simulator.meanRounds') }}</p>
              <p class="big numeral">{{ say(Math.round(forecast.meanRounds * 10) / 10) }}</p>
            </div>
          </div>
          <slot name="chart" :forecast="forecast" />
        </div>
        <p v-if="forecast && forecast.undecidedRate >= 0.01" class="notice">
          {{ t('simulator.stalemate', { rate: percent(forecast.undecidedRate), rounds: MOST_ROUNDS }) }}
        </p>
        <div class="row wrap small muted">
          <span data-testid="played">{{
            t(`simulator.played.${fight.phase === 'running' ? 'now' : 'start'}`, { played, runs })
          }}</span>
          <span v-if="forces && !running">{{ say(forces) }}</span>
          <progress v-if="running" class="grow" :value="played" :max="runs" :aria-label="title" />
        </div>
      </template>
    </PanelBox>

    <template v-if="!obstacle">
      <slot name="advice" />
      <FallsPanel
        v-if="scenario.map && forecast?.falls"
        v-bind="{ simulator, scenario, forecast, stale }"
        :map="scenario.map"
      />
      <div v-if="forecast" class="pair">
        <PanelBox :title="t('simulator.risks')">
          <RiskTable :fighters="friends" :heroes="!!simulator.rating" />
          <details :open="!simulator.rating">
            <summary class="small muted">{{ t('simulator.enemies', { count: enemies.length }) }}</summary>
            <RiskTable :fighters="enemies" />
          </details>
        </PanelBox>
        <PanelBox :title="t('simulator.lastRound')"><RoundsChart :forecast="forecast" /></PanelBox>
      </div>
    </template>

    <PanelBox :title="t('simulator.method')">
      <template #actions><SourceBadge source="house" /></template>
      <dl class="small">
        <template v-for="(part, index) in methodOf(simulator, scenario)" :key="index">
          <dt class="label">{{ say(part.title) }}</dt>
          <dd>{{ part.sentences.map(say).join(' ') }}</dd>
        </template>
      </dl>
    </PanelBox>
  </div>
</template>

<style scoped>
.simulator {
  container: simulator / inline-size;
}
.runs {
  width: auto;
}
.seed {
  --width: 96px;
  gap: var(--space-2);
  margin-inline: 6px 2px;
}
.verdict {
  display: grid;
  grid-template-columns: repeat(2, auto);
  gap: var(--space-4) var(--space-6);
  margin-block: 6px;
}
.verdict:not(:last-child) {
  margin-bottom: 30px;
}
@container simulator (width >= 560px) {
  .verdict {
    grid-template-columns: repeat(4, auto);
  }
}
.verdict :deep(.big) {
  font-size: var(--text-9);
}
progress {
  height: 6px;
}
summary {
  width: fit-content;
  padding-block: 4px;
  cursor: pointer;
}
.pair {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);
}
@container simulator (width >= 660px) {
  .pair {
    grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr);
  }
}
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: var(--space-3) var(--space-5);
}
</style>
