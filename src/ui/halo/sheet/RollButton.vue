<script setup lang="ts">
import { Ban } from '@lucide/vue'
import type { Check } from '@/rules/halo/checks'
import ExplainedNumber from '@/ui/components/ExplainedNumber.vue'
import { useSheet } from '@/ui/halo/use-sheet'

defineProps<{ check: Check }>()
const { roll } = useSheet()
</script>

<template>
  <ExplainedNumber :explained="check" :warnings="check.obstacles" @roll="roll(check)">
    <template v-if="check.obstacles.length > 0" #default><Ban class="barred-sign" /></template>
  </ExplainedNumber>
</template>

<style scoped>
.barred-sign {
  vertical-align: -1px;
}
</style>
