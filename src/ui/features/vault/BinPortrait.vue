<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { emblemOf } from '@/core/emblem/emblem'
import { loadedGame } from '@/core/game/registry'
import { readDeleted } from '@/storage/bin'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const props = defineProps<{ id: string; portraitId: string | null }>()
const { data } = useWorkspace()

const emblem = computedAsync(async () => {
  const record = await readDeleted(data.repository, props.id)
  return record?.type === 'character'
    ? emblemOf(loadedGame(record.data.game), record.id, record.data)
    : undefined
})
</script>

<template>
  <PortraitImage :portrait-id="portraitId" :emblem="emblem" />
</template>
