<script setup lang="ts" generic="Tab extends 'turn' | 'odds' | 'simulator' | 'loot'">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { t } from '@/ui/i18n'

/** Each tab shows the slot of its name. The `kept` one stays alive behind the others. */
defineProps<{ tabs: readonly Tab[]; kept?: Tab }>()
const open = defineModel<Tab>({ required: true })
</script>

<template>
  <TabsRoot v-model="open" class="stack">
    <TabsList class="tabs" :aria-label="t('halo.tracker.tools')">
      <TabsTrigger v-for="tab in tabs" :key="tab" :value="tab" class="label">
        {{ t(`halo.tracker.tab.${tab}`) }}
      </TabsTrigger>
    </TabsList>
    <TabsContent v-if="kept" v-show="open === kept" :value="kept" force-mount
      ><slot :name="kept"
    /></TabsContent>
    <TabsContent v-if="open !== kept" :key="open" :value="open"><slot :name="open" /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.stack {
  gap: 8px;
}
.tabs {
  display: flex;
  overflow-x: auto;
  border-bottom: 1px solid var(--line);
}
.tabs > .label {
  padding: 6px 10px 5px;
  border-bottom: 2px solid transparent;
  font-size: 15px;
  outline-offset: -3px;
}
.tabs > .label:hover {
  color: var(--text);
}
.tabs > [aria-selected='true'].label {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
