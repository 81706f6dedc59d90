<script setup lang="ts">
import { useRoster } from '@/ui/features/workspace/roster'
import type { Question } from './bulk'
import MoveDialog from './MoveDialog.vue'
import TagDialog from './TagDialog.vue'

defineProps<Question>()
const emit = defineEmits<{ close: [] }>()
const roster = useRoster()
</script>

<template>
  <MoveDialog v-if="deed === 'move'" :ids="ids" @close="emit('close')" />
  <TagDialog v-else :summaries="ids.flatMap((id) => roster.summaries.get(id) ?? [])" @close="emit('close')" />
</template>
