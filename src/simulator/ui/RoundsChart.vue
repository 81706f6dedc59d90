<script setup lang="ts">
import { sum, sumBy } from 'es-toolkit/math'
import { computed } from 'vue'
import { RESULTS } from '@/simulator/rules/ending'
import type { Forecast } from '@/simulator/rules/forecast'
import { percent, t } from '@/ui/kit/i18n'

const MOST_BARS = 14
const MOST_RANGES = 8
/** The last rounds share one bar once they hold less than this. */
const TAIL = 0.005

const props = defineProps<{ forecast: Forecast }>()

const bars = computed(() => {
  const { rounds } = props.forecast
  const between = (from: number, to: number): { shares: number[]; total: number } => {
    const shares = RESULTS.map((result) => sumBy(rounds.slice(from, to), (it) => it[result]))
    return { shares, total: sum(shares) }
  }
  const shown = rounds.findLastIndex((_, index) => between(index, Infinity).total >= TAIL) + 1
  // A bar of several rounds has a wider label.
  const step = shown > MOST_BARS ? Math.ceil(shown / MOST_RANGES) : 1
  return Array.from({ length: Math.ceil(shown / step) || 0 }, (_, index) => {
    const [from, to] = [index * step, (index + 1) * step]
    const isTail = to >= shown && to < rounds.length
    const range = step > 1 ? `${from + 1}–${to}` : `${to}`
    return { ...between(from, isTail ? Infinity : to), range: isTail ? `${from + 1}+` : range }
  })
})
const tallest = computed(() => Math.max(...bars.value.map(({ total }) => total)))
const seen = computed(() => RESULTS.filter((_, index) => bars.value.some(({ shares }) => shares[index])))

function describe({ range, shares }: { range: string; shares: number[] }): string {
  const [won = '', lost = '', undecided = ''] = shares.map(percent)
  return t('simulator.roundBar', { range, won, lost, undecided })
}
</script>

<template>
  <div class="bars">
    <div
      v-for="bar in bars"
      :key="bar.range"
      class="bar"
      role="img"
      :aria-label="describe(bar)"
      :title="describe(bar)"
    >
      <div class="column">
        <i
          v-for="(result, index) in RESULTS"
          :key="result"
          :class="result"
          :style="{ height: `${((bar.shares[index] ?? 0) / tallest) * 100}%` }"
        />
      </div>
      <span class="muted">{{ bar.range }}</span>
    </div>
  </div>
  <ul class="legend row wrap small muted">
    <li v-for="result in seen" :key="result" class="row">
      <i :class="result" />{{ t(`simulator.result.${result}`) }}
    </li>
  </ul>
</template>

<style scoped>
.bars {
  display: flex;
  gap: var(--space-1);
}
.bar {
  flex: 1;
  min-width: 0;
  max-width: 56px;
  font-size: var(--text-2);
  text-align: center;
}
.column {
  display: flex;
  flex-direction: column-reverse;
  height: 110px;
  border-bottom: 1px solid var(--line-strong);
}
.column i {
  transition: height 0.2s;
}
.won {
  background: var(--good);
}
.lost {
  background: repeating-linear-gradient(
    135deg,
    var(--bad) 0 3px,
    color-mix(in srgb, var(--bad) 45%, transparent) 0 5px
  );
}
.undecided {
  background: var(--line-strong);
}
.legend {
  column-gap: var(--space-5);
}
.legend li {
  gap: var(--space-2);
}
.legend i {
  width: 11px;
  height: 11px;
}
</style>
