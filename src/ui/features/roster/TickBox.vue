<script setup lang="ts">
import type { Summary } from '@/storage/summary'
import { nameOf, t } from '@/ui/kit/i18n'
import { useListing } from '@/ui/features/cast/listing'

defineProps<{ summary: Summary }>()
const listing = useListing()
</script>

<template>
  <input
    type="checkbox"
    :aria-label="t('roster.select', { name: nameOf(summary) })"
    :checked="listing.ticked.has(summary.id)"
    @click="listing.tick(summary.id, $event.shiftKey)"
  />
</template>

<style scoped>
input {
  position: relative;
  flex: none;
  width: 15px;
  height: 15px;
  cursor: pointer;
}
</style>
