<script setup lang="ts">
import { computed } from 'vue'
import { waiting } from '@/games/skirmish/rules/fight/sequence'
import { nameOf, t } from '@/ui/kit/i18n'
import { useTable } from './use-table'

defineProps<{ chosenId?: string }>()
defineEmits<{ pick: [id: string] }>()
const { fight } = useTable()
const figures = computed(() => waiting(fight.value))
</script>

<template>
  <div class="stack tight">
    <p class="muted small">
      {{ t(`skirmish.phase.${fight.flow.phase}.detail`) }}
      <span v-if="figures.length === 0" class="strong">{{ t('skirmish.fight.nobodyWaiting') }}</span>
    </p>
    <div v-if="figures.length > 0" class="list row" role="group" :aria-label="t('skirmish.fight.waiting')">
      <span class="label">{{ t('skirmish.fight.waiting') }}</span>
      <button
        v-for="it in figures"
        :key="it.id"
        class="button compact"
        :aria-pressed="it.id === chosenId"
        @click="$emit('pick', it.id)"
      >
        {{ nameOf(it) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
/* One line whatever its length, so that the panel below stays put as figures act. */
.list {
  gap: var(--space-2);
  padding-block: 3px;
  overflow-x: auto;
}
.label {
  flex: none;
  margin-right: 4px;
}
</style>
