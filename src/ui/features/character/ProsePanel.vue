<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import MarkdownField from '@/ui/features/notes/MarkdownField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { t } from '@/ui/kit/i18n'
import { useCharacter } from './context'

defineProps<{ field: 'story' | 'notes' | 'gmNotes' }>()
const { character, edit } = useCharacter()
</script>

<template>
  <PanelBox :title="t(`character.${field}`)">
    <MarkdownField
      :model-value="character[field]"
      :label="t(`character.${field}`)"
      :placeholder="t(`character.${field}Placeholder`)"
      :lines="7"
      @update:model-value="edit(msg(`character.${field}`), { [field]: $event })"
    />
  </PanelBox>
</template>
