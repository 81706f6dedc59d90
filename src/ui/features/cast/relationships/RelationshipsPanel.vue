<script setup lang="ts">
import type { End } from '@/core/campaign/relationship'
import type { Summary } from '@/storage/summary'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { t } from '@/ui/kit/i18n'
import GraphButton from './GraphButton.vue'
import RelationshipList from './RelationshipList.vue'

/** A character's, or those of a squad with these `members`. */
defineProps<{ self: End; name: string; members?: readonly Pick<Summary, 'id' | 'name'>[] }>()
</script>

<template>
  <PanelBox :title="t('relationship.title')">
    <template #actions><GraphButton :name="name" :self="self" :members="members" /></template>
    <RelationshipList :self="self" :name="name" />
  </PanelBox>
</template>
