<script setup lang="ts">
import { computed } from 'vue'
import { describeDeviation } from '@/games/skirmish/rules/fight/shells'
import type { Deviation } from '@/games/skirmish/rules/fight/state'
import { say, t } from '@/ui/kit/i18n'

/** Seen from the shooter, who stands below. One square is one step. */
const props = defineProps<{ deviation: Deviation }>()

const SQUARE = 12
const across = [-3, -2, -1, 0, 1, 2, 3].map((it) => `M${it * SQUARE} -60V60`)
const along = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((it) => `M-36 ${it * SQUARE}H36`)
const GRID = [...across, ...along].join('')

const x = computed(() => props.deviation.lateral * SQUARE)
const y = computed(() => -props.deviation.depth * SQUARE)
</script>

<template>
  <figure class="row">
    <svg viewBox="-44 -68 88 152" role="img" :aria-label="t('skirmish.deviation.diagram')">
      <path class="grid" :d="GRID" />
      <path class="aim" d="M0 72V0" stroke-dasharray="2 3" />
      <path class="shooter" d="M0 70l6 11h-12z" />
      <circle class="aim" r="5" />
      <path class="aim" d="M-8 0H8M0 -8V8" />
      <path class="drift" :d="`M0 0H${x}V${y}`" />
      <circle class="impact" :cx="x" :cy="y" r="4.5" />
    </svg>
    <figcaption class="stack tight grow">
      <span class="label">{{ t('skirmish.deviation.title') }}</span>
      <span class="strong">{{ say(describeDeviation(deviation)) }}</span>
      <span class="muted small">{{ t('skirmish.deviation.scale', { cm: deviation.step }) }}</span>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  gap: var(--space-6);
}
svg {
  flex: none;
  width: 100px;
  fill: none;
}
.grid {
  stroke: var(--line-strong);
  stroke-width: 0.5;
}
.aim {
  stroke: var(--text);
}
.shooter {
  fill: var(--accent);
}
.drift {
  stroke: var(--bad);
  stroke-width: 1.5;
}
.impact {
  fill: var(--bad);
}
</style>
