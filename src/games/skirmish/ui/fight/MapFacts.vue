<script setup lang="ts">
import { Map as MapIcon } from '@lucide/vue'
import type { RuleEvent } from '@/core/dice/log'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { say, t } from '@/ui/kit/i18n'

/** Why the map has ticked what it has. */
defineProps<{ facts: readonly RuleEvent[] }>()
</script>

<template>
  <div v-if="facts.length > 0" class="facts small" role="note" :aria-label="t('skirmish.map.says')">
    <MapIcon aria-hidden="true" />
    <ul>
      <li v-for="({ message, source }, index) in facts" :key="index">
        {{ say(message) }} <SourceBadge :source="source" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.facts {
  display: flex;
  gap: var(--space-4);
}
svg {
  flex: none;
  margin-top: 1px;
  color: var(--shield);
}
</style>
