<script setup lang="ts">
import type { Fight } from '@/core/fight/fight'
import { phaseOf } from './fights'

const TONES = { prepared: 'muted', running: 'good', review: 'warn', closed: 'muted' }

defineProps<{ fight: Fight }>()
</script>

<template>
  <span class="phase tag strong" :class="TONES[fight.phase]">{{ phaseOf(fight) }}</span>
</template>

<style scoped>
.phase {
  flex: none;
  white-space: nowrap;
}
</style>
