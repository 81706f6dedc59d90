<script setup lang="ts">
import { computed } from 'vue'
import type { HaloPlan } from '@/games/halo/rules/play/plans'
import MeterBar from '@/ui/kit/MeterBar.vue'
import TermList from '@/ui/kit/TermList.vue'
import { percent, say, signed, t } from '@/ui/kit/i18n'

/** A test as it stands before the die: its terms, and the exact chance. */
const props = defineProps<{ plan: HaloPlan }>()
const check = computed(() => props.plan.numbers[0])
const chance = computed(() => props.plan.odds[0]?.chance ?? 0)
</script>

<template>
  <TermList v-if="check" class="small" :terms="check.terms.filter((term) => !term.situational)" />
  <p v-for="(rule, index) in plan.unmet" :key="index" class="notice">{{ say(rule) }}</p>
  <div class="odds row">
    <span v-if="check" class="numeral">D20 {{ signed(check.value) }}</span>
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
