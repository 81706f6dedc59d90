<script setup lang="ts">
import { History } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { drawingOf } from '@/core/map/drawing'
import { withDoors, type BattleMap } from '@/core/map/map'
import { campNames } from '@/simulator/rules/evenness'
import { cellSizeOf, describeWorst } from '@/simulator/rules/falls'
import type { Forecast } from '@/simulator/rules/forecast'
import type { GameSimulator } from '@/simulator/rules/game'
import type { Scenario } from '@/simulator/rules/scenario'
import { replayOf, type Replay } from '@/simulator/rules/simulation'
import MapToken from '@/ui/kit/map/MapToken.vue'
import MapView from '@/ui/kit/map/MapView.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { say, t } from '@/ui/kit/i18n'
import { tokensOf } from '@/ui/features/fight/map/tokens'
import { usePicture } from '@/ui/features/map/use-picture'
import { useCampaign } from '@/ui/features/workspace/campaign'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import ReplayBar from './ReplayBar.vue'

/** Where figures tend to fall, or on the same map one simulated fight, step by step. */
const props = defineProps<{
  simulator: GameSimulator
  scenario: Scenario
  map: BattleMap
  forecast: Forecast
  stale: boolean
}>()

const campaign = useCampaign()
const picture = usePicture(() => props.map)
const replay = shallowRef<Replay & { result: 'won' | 'lost' }>()
/** 0 is before the first step. */
const position = shallowRef(0)
watch(
  () => props.scenario,
  () => (replay.value = undefined),
)

const step = computed(() => replay.value?.steps[position.value - 1])
const fight = computed(() => step.value?.fight ?? replay.value?.start)
const doors = computed(() => (fight.value ?? props.scenario.fight).map?.toggledDoors)
const drawing = computed(() =>
  drawingOf(withDoors(props.map, doors.value ?? []), props.simulator.maps.coverMark),
)
const tokens = computed(() => {
  const { game, current } = campaign
  return fight.value ? tokensOf(fight.value, game, current.ruleset, () => []) : []
})

/** A disc's area is its count. The small ones are drawn last, over the large. */
const discs = computed(() => {
  const falls = props.stale || replay.value ? [] : (props.forecast.falls ?? [])
  const all = falls.flatMap(({ x, y, ...counts }) =>
    (['friends', 'enemies'] as const).map((camp) => ({ cx: x, cy: y, camp, count: counts[camp] })),
  )
  const sorted = all.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)
  const scale = (0.7 * cellSizeOf(props.map)) / Math.sqrt(sorted[0]?.count ?? 1)
  return sorted.map(({ count, ...disc }) => ({ ...disc, r: scale * Math.sqrt(count) }))
})

function toggle(result: 'won' | 'lost'): void {
  const index = props.forecast.typical?.[result]
  const opens = index !== undefined && replay.value?.result !== result
  replay.value = opens ? { ...replayOf(props.simulator, props.scenario, index), result } : undefined
  position.value = 0
}
</script>

<template>
  <PanelBox :title="t('simulator.falls')">
    <template #actions>
      <button
        v-for="result in ['won', 'lost'] as const"
        :key="result"
        class="button"
        :aria-pressed="replay?.result === result"
        :disabled="stale || forecast.typical?.[result] === undefined"
        @click="toggle(result)"
      >
        <History />{{ t(`simulator.replay.${result}`) }}
      </button>
    </template>
    <MapView
      :key="scenario.ground"
      class="view"
      v-bind="{ drawing, picture }"
      :name="map.name || t('simulator.ground.table')"
      :unit="simulator.maps.unit"
      :step="map.grid.size / 2"
      :marks="step?.choice.marks"
    >
      <template #overlay>
        <circle v-for="({ camp, ...disc }, index) in discs" :key="index" v-bind="disc" :class="camp" />
      </template>
      <MapToken
        v-for="token in tokens"
        :key="token.id"
        v-bind="token.look"
        :current="token.id === step?.figure?.id"
        :title="token.name"
        :data-accent="token.emblem.likeness.accent"
      >
        <PortraitImage :portrait-id="token.portraitId" :emblem="token.emblem" />
      </MapToken>
    </MapView>
    <ReplayBar v-if="replay" v-model="position" :replay="replay" :is-on-map="scenario.ground === 'map'" />
    <p v-else class="small muted" data-testid="falls">
      {{
        t('simulator.falls.key', {
          friends: campNames(scenario.fight, true),
          enemies: campNames(scenario.fight, false),
        })
      }}
      {{ forecast.falls?.[0] && say(describeWorst(forecast.falls[0])) }}
    </p>
  </PanelBox>
</template>

<style scoped>
.view {
  height: clamp(300px, 100vh - 330px, 640px);
}
circle {
  fill: currentColor;
  fill-opacity: 0.5;
  stroke: currentColor;
  stroke-width: 1.5px;
  vector-effect: non-scaling-stroke;
}
.friends {
  color: var(--shield);
}
.enemies {
  color: var(--bad);
  stroke-dasharray: 4 3;
}
</style>
