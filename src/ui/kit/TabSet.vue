<script setup lang="ts" generic="Tab extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'

/** Each tab shows the slot of its name. The `kept` one stays alive behind the others. */
defineProps<{ tabs: readonly { id: Tab; text: string }[]; label: string; kept?: Tab }>()
const open = defineModel<Tab>({ required: true })

/** An arrow opens the tab that it reaches. Tab lands on the one last focused, though the app may since have opened another. */
function arrive({ target, relatedTarget }: FocusEvent, id: Tab): void {
  if (id === open.value || !(target instanceof HTMLElement)) return
  if (relatedTarget instanceof Element && relatedTarget.role === 'tab') open.value = id
  else if (target.matches(':focus-visible'))
    target.parentElement?.querySelector<HTMLElement>('[aria-selected=true]')?.focus()
}
</script>

<template>
  <TabsRoot v-model="open" class="stack" activation-mode="manual">
    <TabsList class="tabs" :aria-label="label">
      <TabsTrigger
        v-for="tab in tabs"
        :key="tab.id"
        :value="tab.id"
        class="label tab"
        @focus="arrive($event, tab.id)"
      >
        {{ tab.text }}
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
  gap: var(--space-4);
}
.tabs {
  display: flex;
  flex-wrap: wrap;
  border-bottom: 1px solid var(--line);
}
.tabs > .label {
  flex: 1 1 auto;
  max-width: calc-size(max-content, size + 12px);
  padding: 6px 4px 5px;
  text-align: center;
  border-bottom-width: 2px;
  font-size: var(--text-4);
  outline-offset: -3px;
}
</style>
