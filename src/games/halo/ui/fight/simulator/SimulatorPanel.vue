<script setup lang="ts">
import { Play, Square } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { SEED_RANGE, USUAL_RUNS } from '@/core/dice/statistics'
import { describeUnused } from '@/games/halo/rules/fight/simulator/unused'
import { TRIAL_RUNS } from '@/games/halo/rules/fight/simulator/advice'
import { MOST_ROUNDS } from '@/games/halo/rules/fight/simulator/simulated-fight'
import { describeForces, describeInterval } from '@/games/halo/rules/fight/simulator/forecast'
import { describeRatings } from '@/games/halo/rules/fight/simulator/rating'
import EmptyState from '@/ui/kit/EmptyState.vue'
import FoldedFields from '@/ui/kit/FoldedFields.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useFight } from '@/ui/features/fight/context'
import { percent, say, t } from '@/ui/kit/i18n'
import AdviceBox from './AdviceBox.vue'
import RiskTable from './RiskTable.vue'
import RoundsChart from './RoundsChart.vue'
import { LEVEL_TONES } from './tones'
import { useSimulation, type Simulation } from './use-simulation'
import WinChart from './WinChart.vue'

const RUN_COUNTS = [1000, USUAL_RUNS, 100_000]

/** Without a `simulation` that outlives it, the panel runs its own. */
const props = defineProps<{ simulation?: Simulation }>()

const { fight } = useFight()
const {
  runs,
  ownSeed,
  scenario,
  obstacle,
  answer: forecast,
  stale,
  state,
  failure,
  stop,
  restart,
} = props.simulation ?? useSimulation()

const runChoices = computed(() =>
  RUN_COUNTS.map((value) => ({ value, text: t('halo.simulator.runs', { runs: value }) })),
)
const running = computed(() => state.value === 'running')
const played = computed(() => (stale.value ? 0 : (forecast.value?.runs ?? 0)))
/** Advice waits for a level that the next fights are unlikely to change. */
const rated = computed(() => {
  if (!forecast.value || stale.value) return null
  const { level, rivalLevel } = forecast.value
  return !running.value || (played.value >= TRIAL_RUNS && !rivalLevel) ? level : null
})
const friends = computed(() => forecast.value?.fighters.filter(({ friendly }) => friendly) ?? [])
const enemies = computed(() => forecast.value?.fighters.filter(({ friendly }) => !friendly) ?? [])
</script>

<template>
  <div class="simulator stack">
    <PanelBox :title="t('halo.simulator.title')">
      <template v-if="!obstacle" #actions>
        <SelectField
          v-model="runs"
          class="runs"
          :label="t('halo.simulator.runCount')"
          :choices="runChoices"
        />
        <FoldedFields>
          <label class="seed row">
            <span class="label">{{ t('halo.simulator.seed') }}</span>
            <NumberField
              :model-value="scenario.seed"
              v-bind="SEED_RANGE"
              lazy
              :label="t('halo.simulator.seed')"
              @update:model-value="ownSeed = $event"
            />
          </label>
        </FoldedFields>
        <button class="button" @click="running ? stop() : restart()">
          <component :is="running ? Square : Play" />
          {{ t(running ? 'halo.simulator.stop' : 'halo.simulator.start') }}
        </button>
      </template>
      <EmptyState v-if="obstacle" :text="say(obstacle)" />
      <p v-else-if="state === 'failed'" class="notice danger" role="alert">
        {{ t('problem.unexpected', { detail: failure }) }}
      </p>
      <template v-else>
        <div v-if="forecast" :aria-busy="running">
          <div class="verdict">
            <div>
              <p class="label">{{ t('halo.simulator.rating') }}</p>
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
              <p class="label">{{ t('halo.simulator.winRate') }}</p>
              <p class="big numeral" data-testid="win-rate">{{ percent(forecast.winRate) }}</p>
              <p class="small muted">{{ say(describeInterval(forecast)) }}</p>
            </div>
            <div>
              <p class="label">{{ t('halo.simulator.unscathed') }}</p>
              <p class="big numeral">{{ percent(forecast.unscathedRate) }}</p>
            </div>
            <div>
              <p class="label">{{ t('halo.simulator.meanRounds') }}</p>
              <p class="big numeral">{{ say(Math.round(forecast.meanRounds * 10) / 10) }}</p>
            </div>
          </div>
          <WinChart :forecast="forecast" />
        </div>
        <p v-if="forecast && forecast.undecidedRate >= 0.01" class="notice">
          {{ t('halo.simulator.stalemate', { rate: percent(forecast.undecidedRate), rounds: MOST_ROUNDS }) }}
        </p>
        <div class="row wrap small muted">
          <span data-testid="played">{{
            t(`halo.simulator.played.${fight.phase === 'running' ? 'now' : 'start'}`, { played, runs })
          }}</span>
          <span v-if="forecast && !running">{{ say(describeForces(forecast)) }}</span>
          <progress
            v-if="running"
            class="grow"
            :value="played"
            :max="runs"
            :aria-label="t('halo.simulator.title')"
          />
        </div>
      </template>
    </PanelBox>

    <template v-if="!obstacle">
      <AdviceBox :scenario="scenario" :rated="rated" :busy="running" />
      <div v-if="forecast" class="pair">
        <PanelBox :title="t('halo.simulator.risks')">
          <RiskTable :fighters="friends" />
          <details>
            <summary class="small muted">
              {{ t('halo.simulator.enemies', { count: enemies.length }) }}
            </summary>
            <RiskTable :fighters="enemies" />
          </details>
        </PanelBox>
        <PanelBox :title="t('halo.simulator.lastRound')"><RoundsChart :forecast="forecast" /></PanelBox>
      </div>
    </template>

    <PanelBox :title="t('halo.simulator.method')">
      <template #actions><SourceBadge source="house" /></template>
      <dl class="small">
        <dt class="label">{{ t('halo.simulator.tacticTitle') }}</dt>
        <dd>{{ t('halo.simulator.tactic') }}</dd>
        <dt class="label">{{ t('halo.simulator.ignoresTitle') }}</dt>
        <dd>{{ t('halo.simulator.ignores') }} {{ say(describeUnused(scenario.fight) ?? '') }}</dd>
        <dt class="label">{{ t('halo.simulator.thresholds') }}</dt>
        <dd>{{ describeRatings().map(say).join(' ') }}</dd>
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
  margin-block: 6px 30px;
}
@container simulator (width >= 560px) {
  .verdict {
    grid-template-columns: repeat(4, auto);
  }
}
.big {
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
