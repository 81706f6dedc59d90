<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { EXTENTS, reach } from '@/games/halo/rules/fight/moves'
import { planMove } from '@/games/halo/rules/fight/turn-plans'
import { SPEEDS } from '@/games/halo/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { dotted, t } from '@/ui/kit/i18n'
import { useFighter } from './use-fighter'

const props = defineProps<{ id: string }>()
const { fight, arena, fighter, act } = useFighter(props.id)

const rows = computed(() =>
  EXTENTS.map((extent) => {
    const { rules } = arena.value
    const label = msg(`halo.tracker.action.${extent}`)
    const cells = SPEEDS.map((speed) => {
      const plan = planMove(fight.value, props.id, extent, speed, rules)
      const metres = t('halo.tracker.metres', { metres: plan.numbers[0]?.value ?? 0 })
      return { speed, plan, metres, spoken: dotted([label, msg(`halo.speed.${speed}`), metres]) }
    })
    return { extent, label, cells }
  }),
)
</script>

<template>
  <div class="moves" role="group" :aria-label="t('halo.tracker.movement')">
    <span />
    <ExplainedNumber
      v-for="speed in SPEEDS"
      :key="speed"
      class="label"
      :caption="t(`halo.speed.${speed}`)"
      :explained="reach(fighter, 'fullMove', speed, arena.rules)"
    >
      {{ t(`halo.speed.${speed}`) }}
    </ExplainedNumber>
    <template v-for="{ extent, label, cells } in rows" :key="extent">
      <span class="small">{{ dotted([label]) }}</span>
      <button
        v-for="cell in cells"
        :key="cell.speed"
        class="button compact"
        :class="{ barred: cell.plan.unmet.length > 0 }"
        :aria-label="cell.spoken"
        :title="dotted(cell.plan.unmet)"
        @click="act(cell.plan)"
      >
        {{ cell.metres }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.moves {
  display: grid;
  grid-template-columns: auto repeat(3, minmax(0, 1fr));
  align-items: center;
  gap: var(--space-1) var(--space-2);
}
.label {
  text-align: center;
}
.small {
  padding-right: 6px;
}
</style>
