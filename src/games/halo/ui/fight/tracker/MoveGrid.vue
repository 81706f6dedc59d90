<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { EXTENTS, move, moveObstacles, reach } from '@/games/halo/rules/fight/moves'
import { SPEEDS } from '@/games/halo/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { dotted, t } from '@/ui/kit/i18n'
import { useFighter } from './use-fighter'

const props = defineProps<{ id: string }>()
const { fight, arena, fighter, attempt } = useFighter(props.id)

const rows = computed(() =>
  EXTENTS.map((extent) => {
    const { rules } = arena.value
    const label = msg(`halo.tracker.action.${extent}`)
    const cells = SPEEDS.map((speed) => {
      const obstacles = moveObstacles(fight.value, props.id, extent, speed, rules)
      const metres = t('halo.tracker.metres', { metres: reach(fighter.value, extent, speed, rules).value })
      return {
        speed,
        obstacles,
        metres,
        spoken: dotted([label, msg(`halo.speed.${speed}`), metres]),
        run: () => attempt(label, obstacles, () => move(fight.value, props.id, extent, speed, rules)),
      }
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
        :class="{ barred: cell.obstacles.length > 0 }"
        :aria-label="cell.spoken"
        :title="dotted(cell.obstacles)"
        @click="cell.run"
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
