<script setup lang="ts">
import { computed } from 'vue'
import { RATINGS, type RatedForecast } from '@/games/halo/rules/fight/simulator/rating'
import { percent, t } from '@/ui/kit/i18n'
import { LEVEL_TONES } from './tones'

/** The win rate and its interval, on the scale of the four levels. The panel gives the same figures in words. */
const props = defineProps<{ forecast: RatedForecast }>()

const bands = RATINGS.map(({ level, winRate }, index) => ({
  level,
  from: winRate,
  width: (RATINGS[index - 1]?.winRate ?? 1) - winRate,
})).reverse()

const at = (share: number): string => `${share * 100}%`
const interval = computed(() => {
  const [low, high] = props.forecast.winInterval
  return { left: at(low), width: at(high - low) }
})
</script>

<template>
  <div class="chart" aria-hidden="true">
    <div
      v-for="{ level, from, width } in bands"
      :key="level"
      class="band"
      :class="[level, { rated: level === forecast.level }]"
      :style="{ left: at(from), width: at(width), '--tone': `var(--${LEVEL_TONES[level]})` }"
    >
      <span class="name label">{{ t(`halo.missionLevel.${level}`) }}</span>
      <span class="tick small muted">{{ percent(from) }}</span>
    </div>
    <i class="interval" :style="interval" />
    <i class="point" :style="{ left: at(forecast.winRate) }" />
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  height: 22px;
  margin-block: 20px;
}
.band,
i {
  position: absolute;
  inset-block: 0;
}
.band {
  border-right: 2px solid var(--panel);
  background: color-mix(in srgb, var(--tone) 16%, transparent) padding-box;
}
.band.rated {
  background-color: color-mix(in srgb, var(--tone) 42%, transparent);
}
.name,
.tick {
  position: absolute;
  left: 0;
  white-space: nowrap;
}
.name {
  bottom: calc(100% + 3px);
}
.rated .name {
  color: var(--tone);
}
.tick {
  top: calc(100% + 2px);
}
.band:not(:first-child) .tick {
  translate: -50%;
}
.easy .name {
  right: 0;
  left: auto;
}
/* The narrow bands have no room for a name each. */
@container simulator (width < 660px) {
  .band:not(.rated) .name {
    display: none;
  }
}
i {
  transition: 0.2s;
  transition-property: left, width;
}
.interval {
  inset-block: 5px;
  border-inline: 1px solid var(--text);
  background: linear-gradient(var(--text) 0 0) center / 100% 2px no-repeat;
}
.point {
  inset-block: -3px;
  width: 3px;
  margin-left: -1.5px;
  background: var(--text);
}
</style>
