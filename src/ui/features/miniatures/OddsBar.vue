<script setup lang="ts">
import { computed } from 'vue'
import { percent, say, t } from '@/ui/kit/i18n'
import type { Chance } from '@/core/action/plan'

/** Outcomes that exclude one another, in the order given. Those that cannot happen are left out. */
const props = defineProps<{ outcomes: readonly Chance[]; label?: string }>()

const possible = computed(() => {
  const list = props.outcomes.filter(({ chance }) => chance > 0)
  return list.map((outcome, index) => {
    // Outcomes of one tone are told apart by their shade.
    const before = list.slice(0, index).filter(({ tone }) => tone === outcome.tone).length
    const colour = `color-mix(in srgb, var(--${outcome.tone}) ${Math.max(25, 100 - 28 * before)}%, var(--panel))`
    return { ...outcome, colour }
  })
})
</script>

<template>
  <div class="stack tight">
    <div class="bar" aria-hidden="true">
      <i
        v-for="(it, index) in possible"
        :key="index"
        :title="say(it.label)"
        :style="{ flexGrow: it.chance, background: it.colour }"
      />
    </div>
    <ul class="row wrap" :aria-label="label ?? t('board.odds')">
      <li v-for="(it, index) in possible" :key="index">
        <i :style="{ background: it.colour }" />
        <span class="numeral">{{ percent(it.chance) }}</span> <span class="small">{{ say(it.label) }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  gap: var(--space-1);
  height: 12px;
  margin-inline: 3px;
  transform: skewX(-24deg);
}
.bar > i {
  flex-basis: 0;
  min-width: 2px;
  transition: flex-grow 0.2s;
}
ul.row {
  gap: 0 var(--space-6);
}
li > i {
  display: inline-block;
  width: 7px;
  height: 11px;
  margin-inline: 3px 7px;
  transform: skewX(-24deg);
}
</style>
