<script setup lang="ts">
import { Ban } from '@lucide/vue'
import { planTest, type HaloPlan } from '@/games/halo/rules/play/plans'
import type { Check } from '@/games/halo/rules/checks'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'

/** With no `plan`, it is a test against no particular difficulty. */
defineProps<{ check: Check; plan?: () => HaloPlan }>()
const { subject, act } = useSheet()
</script>

<template>
  <ExplainedNumber
    :explained="check"
    :warnings="check.unmet"
    @roll="act(plan?.() ?? planTest(subject, check, null))"
  >
    <template v-if="check.unmet.length > 0" #default><Ban class="barred-sign" /></template>
  </ExplainedNumber>
</template>

<style scoped>
.barred-sign {
  vertical-align: -1px;
}
</style>
