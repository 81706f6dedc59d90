<script setup lang="ts">
import { inject, shallowRef, watch } from 'vue'
import type { Portrait } from '@/core/records/records'
import { useWorkspace } from './workspace'
import { initialsOf } from '@/ui/kit/initials'
import { UNSAVED_PORTRAITS } from './unsaved-portraits'

const props = defineProps<{ portraitId: string | null; name: string }>()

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
    <span v-else class="initials" :data-letters="initialsOf(name)" />
  </span>
</template>

<style scoped>
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--size, 56px);
  height: calc(var(--size, 56px) * 1.2);
  overflow: hidden;
  background:
    repeating-linear-gradient(-45deg, transparent 0 5px, var(--hover) 5px 6px),
    color-mix(in srgb, var(--tint) 14%, var(--sunken));
  color: var(--tint);
  font: 600 calc(var(--size, var(--text-10)) * 0.44) / 1 var(--display);
  text-transform: uppercase;
  clip-path: polygon(16% 0, 100% 0, 100% 87%, 84% 100%, 0 100%, 0 13%);
}
/* A picture, not text: a button that holds it is not named by these letters. */
.initials::before {
  content: attr(data-letters);
}
img {
  width: inherit;
  height: inherit;
  object-fit: cover;
  object-position: 50% 20%;
}
</style>
