<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import MarkdownField from '@/ui/features/notes/MarkdownField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { t } from '@/ui/kit/i18n'
import { useFight } from './context'

const { fight, edit } = useFight()
</script>

<template>
  <PanelBox class="notes" :title="t('fight.notes')">
    <MarkdownField
      :model-value="fight.notes ?? ''"
      :label="t('fight.notes')"
      :placeholder="t('fight.notesPlaceholder')"
      :lines="3"
      @update:model-value="edit(msg('fight.notes'), { ...fight, notes: $event })"
    />
  </PanelBox>
</template>

<style scoped>
.notes {
  max-height: 45vh;
  margin: 12px 14px 0;
  overflow-y: auto;
}
</style>
