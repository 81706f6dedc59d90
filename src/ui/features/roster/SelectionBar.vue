<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/ui/kit/i18n'
import { useListing } from '@/ui/features/cast/listing'
import { onDemand } from '@/ui/features/workspace/on-demand'

const SelectionActions = onDemand(() => import('./SelectionActions.vue'))

const listing = useListing()
const count = computed(() => listing.selection.length)
const isAll = computed(() => count.value > 0 && count.value === listing.rows.length)
</script>

<template>
  <div class="bar row" :class="{ busy: count > 0 }" role="group" :aria-label="t('roster.selection')">
    <label class="check small">
      <input
        type="checkbox"
        :aria-label="t('roster.selectAll')"
        :checked="isAll"
        :indeterminate="count > 0 && !isAll"
        @change="listing.tickAll(!isAll)"
      />
      <span :class="count > 0 ? 'strong' : 'muted'">
        {{ count > 0 ? t('roster.selected', { count }) : t('roster.selectAll') }}
      </span>
    </label>
    <template v-if="count > 0">
      <span class="grow" />
      <SelectionActions />
    </template>
  </div>
</template>

<style scoped>
.bar {
  flex: none;
  gap: 0;
  height: 34px;
  margin-bottom: -6px;
  padding: 0 4px 0 13px;
}
.bar.busy {
  background: var(--wash);
}
input {
  width: 15px;
  height: 15px;
}
</style>
