<script setup lang="ts">
import { useId } from 'vue'
import { t } from '@/ui/kit/i18n'
import { TOOL_IDS, TOOLS, type Tool } from './tools'

defineProps<{ tool: Tool }>()
defineEmits<{ take: [tool: Tool] }>()
const name = useId()
</script>

<template>
  <div class="palette" role="radiogroup" :aria-label="t('making.tools')">
    <label
      v-for="id in TOOL_IDS"
      :key="id"
      class="pick hoverable"
      :title="`${t(`making.tool.${id}`)} (${TOOLS[id].key})`"
    >
      <input
        class="covering"
        type="radio"
        :name="name"
        :checked="id === tool"
        :aria-keyshortcuts="TOOLS[id].key"
        @change="$emit('take', id)"
      />
      <component :is="TOOLS[id].icon" />
      {{ t(`making.tool.${id}`) }}
    </label>
  </div>
</template>

<style scoped>
.palette {
  overflow-y: auto;
  border-right: 1px solid var(--line);
}
label {
  position: relative;
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  padding: var(--space-4) var(--space-3) var(--space-3);
  color: var(--muted);
  font: 600 var(--text-2) / 1.2 var(--display);
  letter-spacing: 0.04em;
}
svg.lucide {
  width: 20px;
  height: 20px;
}
label:has(:checked) {
  color: var(--accent);
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
</style>
