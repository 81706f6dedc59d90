<script setup lang="ts">
/** A picture of a figure that is written beside it. `share` and `marks` run from 0 to 1. */
const { tone = 'tint' } = defineProps<{ share: number; tone?: string; marks?: readonly number[] }>()
</script>

<template>
  <div class="meter" aria-hidden="true">
    <div class="fill" :style="{ width: `${Math.min(1, share || 0) * 100}%`, background: `var(--${tone})` }" />
    <i v-for="(mark, index) in marks" :key="index" :style="{ left: `${mark * 100}%` }" />
  </div>
</template>

<style scoped>
.meter {
  position: relative;
  height: 7px;
  overflow: hidden;
  background: var(--line);
  transform: skewX(-24deg);
}
.fill {
  height: 100%;
  transition: width var(--meter-time, 0.2s);
}
i {
  position: absolute;
  inset-block: 0;
  width: 3px;
  background: var(--panel);
}
</style>
