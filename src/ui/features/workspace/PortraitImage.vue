<script setup lang="ts">
import { defineAsyncComponent, inject, shallowRef, watch } from 'vue'
import type { Emblem } from '@/core/emblem/emblem'
import type { Portrait } from '@/core/records/records'
import { useWorkspace } from './workspace'
import { UNSAVED_PORTRAITS } from './unsaved-portraits'

const EmblemImage = defineAsyncComponent(() => import('@/ui/kit/EmblemImage.vue'))

const props = defineProps<{ portraitId: string | null; emblem?: Emblem }>()

const { data } = useWorkspace()
const unsaved = inject(UNSAVED_PORTRAITS, undefined)
const portrait = shallowRef<Portrait>()

// Read without being kept, so that scrolling a roster does not pile pictures up in memory.
watch(
  () => props.portraitId,
  async (id) => {
    portrait.value = unsaved?.(id) ?? data.get('portrait', id)
    if (!id || portrait.value) return
    const [reading] = await data.repository.read([id])
    // An old version, or a character in the bin, may show a picture that an undo has since deleted.
    const record = reading?.record ?? (await (await import('@/storage/bin')).readDeleted(data.repository, id))
    if (id === props.portraitId && record?.type === 'portrait') portrait.value = record.data
  },
  { immediate: true },
)
</script>

<template>
  <span class="portrait" aria-hidden="true">
    <img v-if="portrait" :src="`data:${portrait.mime};base64,${portrait.base64}`" alt="" />
    <EmblemImage v-else-if="emblem" :emblem="emblem" />
  </span>
</template>

<style scoped>
.portrait {
  display: block;
  flex: none;
  width: var(--size, 56px);
  height: calc(var(--size, 56px) * 1.2);
  overflow: hidden;
  background:
    repeating-linear-gradient(-45deg, transparent 0 5px, var(--hover) 5px 6px),
    color-mix(in srgb, var(--tint) 14%, var(--sunken));
  clip-path: polygon(16% 0, 100% 0, 100% 87%, 84% 100%, 0 100%, 0 13%);
}
img {
  display: block;
  width: inherit;
  height: inherit;
  object-fit: cover;
  object-position: 50% 20%;
}
</style>
