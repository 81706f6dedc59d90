<script
  setup
  lang="ts"
  generic="Tab extends 'sides' | 'map' | 'opening' | 'turn' | 'odds' | 'simulator' | 'loot'"
>
import TabSet from '@/ui/kit/TabSet.vue'
import { t } from '@/ui/kit/i18n'

defineProps<{ tabs: readonly Tab[]; kept?: Tab }>()
const open = defineModel<Tab>({ required: true })
</script>

<template>
  <TabSet
    v-model="open"
    :tabs="tabs.map((id) => ({ id, text: t(`halo.tracker.tab.${id}`) }))"
    :label="t('halo.tracker.tools')"
    :kept="kept"
  >
    <template v-for="id in tabs" #[id]><slot :name="id" /></template>
  </TabSet>
</template>
