<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { MAX_FIGHTERS } from '@/core/fight/fight'
import { RANGES, type Range } from '@/games/cry-havoc/rules/fight/shot'
import { figuresIn } from '@/games/cry-havoc/rules/fight/state'
import { volleyTicks, type VolleyTick } from '@/games/cry-havoc/rules/fight/volley'
import { planVolleyOnMap, readVolley } from '@/games/cry-havoc/rules/fight/map/shooting'
import { explainedTicks } from '@/games/cry-havoc/rules/fight/map/reading'
import { words } from '@/games/cry-havoc/rules/fight/words'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import { nameOf } from '@/ui/kit/i18n'
import ModifierTicks from '@/ui/features/miniatures/ModifierTicks.vue'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import { useBoard, onUnchosen } from './board'
import ChoiceField from './ChoiceField.vue'
import CoverField from './CoverField.vue'
import { useMapTicks } from './map-ticks'
import { w } from './wording'

const { arena, actorIds, targetIds } = useBoard()
const range = ref<Range>('medium')
const ticks = ref<VolleyTick[]>([])
const extra = ref(0)
const hexes = ref<number | null>(null)
const hits = ref<number | null>(null)

const volley = computed(() => ({
  ...{ companyIds: actorIds.value, targetIds: targetIds.value, range: range.value, ticks: ticks.value },
  ...{ extra: extra.value, hexes: hexes.value, hits: hits.value },
}))
const reading = computed(() => readVolley(arena.value, volley.value))
const { waived, ticked, isMeasured } = useMapTicks(
  () => reading.value,
  () => ticks.value,
  (own) => (ticks.value = own),
)
const plan = computed(() => planVolleyOnMap(arena.value, volley.value, waived.value))
const ranges = computed(() => RANGES.map((value) => ({ value, text: w(`range.${value}`) })))
const readings = computed(() => [
  { value: null, text: w('screen.appTable') },
  ...Array.from({ length: actorIds.value.length + 1 }, (_, count) => ({
    value: count,
    text: w('screen.mySheet', { result: words('odds.hits', { count }) }),
  })),
])

function forget(): void {
  range.value = 'medium'
  ticks.value = []
  extra.value = 0
  hexes.value = hits.value = null
}
watch(targetIds, () => (hexes.value = null))
onUnchosen([actorIds, targetIds], forget)
</script>

<template>
  <div class="stack">
    <div class="row wrap end">
      <ChoiceField v-if="!isMeasured('range')" v-model="range" :label="w('screen.range')" :choices="ranges" />
      <LabelledNumber
        :model-value="hexes ?? targetIds.length"
        :label="w('screen.hexes')"
        :min="0"
        :max="MAX_FIGHTERS"
        @update:model-value="hexes = $event"
      />
      <CoverField v-if="!isMeasured('cover')" :figures="figuresIn(arena.fight, targetIds)" />
    </div>
    <PlanView :plan="plan" @played="forget">
      <ModifierTicks
        v-model="ticked"
        :ticks="[...reading.measures, ...explainedTicks(volleyTicks(arena), reading)]"
        :label="w('heading.situation')"
        better="lower"
      />
      <div class="row wrap end">
        <LabelledNumber
          v-model="extra"
          :label="w('screen.added', { label: words('number.die') })"
          :min="-20"
          :max="20"
        />
        <ChoiceField v-model="hits" :label="w('screen.hits')" :choices="readings" />
      </div>
    </PlanView>
    <div v-if="plan.damage">
      <p class="label">{{ w('screen.damage') }}</p>
      <ol class="lines small" :aria-label="w('screen.damage')">
        <li v-for="({ target, hits: effects }, index) in plan.damage" :key="target.id" class="row wrap">
          <span class="muted">{{ index + 1 }}</span>
          <span class="grow truncate">{{ nameOf(target) }}</span>
          <span v-for="{ modifier, effect } in effects" :key="modifier.value">
            <ExplainedNumber class="strong" :explained="modifier" modifier />
            {{ w(`volley.${effect}`) }}
          </span>
        </li>
      </ol>
    </div>
  </div>
</template>

<style scoped>
ol {
  margin: 0;
  padding: 0;
}
</style>
