<script setup lang="ts">
import { computed } from 'vue'
import type { ItemKind } from '@/games/halo/rules/entries'
import { itemsOfKind } from '@/games/halo/rules/items'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import AddButton from './AddButton.vue'
import ItemRow from './ItemRow.vue'

const ADD_TITLES = {
  weapons: 'halo.add.weapon',
  protection: 'halo.add.protection',
  gear: 'halo.add.gear',
} as const

const props = defineProps<{ section: keyof typeof ADD_TITLES; kinds: ItemKind[] }>()

const { sheet } = useSheet()
const items = computed(() => itemsOfKind(sheet.value, ...props.kinds))
</script>

<template>
  <PanelBox :title="t(`halo.section.${section}`)">
    <template #actions><AddButton :title="t(ADD_TITLES[section])" :kinds="kinds" /></template>
    <ul v-if="items.length > 0" class="lines">
      <ItemRow v-for="item in items" :key="item.uid" :item="item" />
    </ul>
    <EmptyState v-else :text="t(`halo.empty.${section}`)" />
  </PanelBox>
</template>
