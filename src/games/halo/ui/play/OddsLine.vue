<script setup lang="ts">
import type { Check } from '@/games/halo/rules/checks'
import MeterBar from '@/ui/kit/MeterBar.vue'
import TermList from '@/ui/kit/TermList.vue'
import { percent, say, signed, t } from '@/ui/kit/i18n'

/** A test as it stands before the die: its terms, and the exact chance. */
defineProps<{ check: Check; chance: number }>()
</script>

<template>
  <TermList class="small" :terms="check.terms.filter((term) => !term.situational)" />
  <p v-for="(obstacle, index) in check.obstacles" :key="index" class="notice">{{ say(obstacle) }}</p>
  <div class="odds row">
    <span class="numeral">D20 {{ signed(check.value) }}</span>
    <MeterBar class="grow" :share="chance" tone="accent" />
    <output class="chance numeral" :aria-label="t('halo.play.chance')">{{ percent(chance) }}</output>
    <slot />
  </div>
</template>

<style scoped>
.odds {
  gap: var(--space-5);
  padding-top: 8px;
  border-top: 1px solid var(--line);
  white-space: nowrap;
}
.chance {
  font-size: var(--text-8);
}
</style>
