<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import { MAX_PROSE_LENGTH } from '@/core/i18n/text'
import PanelBox from '@/ui/kit/PanelBox.vue'
import TextField from '@/ui/kit/TextField.vue'
import { t } from '@/ui/kit/i18n'
import { useCharacter } from './context'

defineProps<{ field: 'story' | 'notes' | 'gmNotes' }>()
const { character, edit } = useCharacter()
</script>

<template>
  <PanelBox :title="t(`character.${field}`)">
    <TextField
      multiline
      class="long"
      :model-value="character[field]"
      :label="t(`character.${field}`)"
      :placeholder="t(`character.${field}Placeholder`)"
      :max-length="MAX_PROSE_LENGTH"
      @update:model-value="edit(msg(`character.${field}`), { [field]: $event })"
    />
  </PanelBox>
</template>

<style scoped>
:deep(textarea.long) {
  min-height: 7lh;
  padding: 8px 10px;
  line-height: 1.5;
}
</style>
