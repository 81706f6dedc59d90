<script setup lang="ts">
import { Ban } from '@lucide/vue'
import type { Check } from '@/games/halo/rules/checks'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'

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
