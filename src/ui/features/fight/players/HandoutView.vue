<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import EmblemImage from '@/ui/kit/EmblemImage.vue'
import MarkdownBlocks from '@/ui/kit/MarkdownBlocks.vue'
import type { ShownHandout } from './channel'

/** From the largest letters, in the screen's unit, to the smallest that can be read across a room. */
const SIZES = [2, 1.7, 1.45, 1.2, 1]

const props = defineProps<{ handout: ShownHandout }>()
const text = useTemplateRef('text')
const image = computed(() => props.handout.images[props.handout.imageId ?? ''])

/** Nobody scrolls a television, so a text takes the largest size at which it fits, in two columns if need be. */
function fit(): void {
  const box = text.value
  if (!box) return
  for (const columns of [1, 2])
    for (const size of columns === 1 ? SIZES.slice(0, 3) : SIZES.slice(2)) {
      Object.assign(box.style, { fontSize: `${size}rem`, maxWidth: `${columns * 38}em` })
      box.style.setProperty('--columns', String(columns))
      if (box.scrollHeight <= box.clientHeight) return
    }
}

watch(
  () => props.handout,
  () => nextTick(fit),
  { immediate: true },
)
</script>

<template>
  <main v-if="handout.blocks.length > 0" class="page">
    <h1>{{ handout.name }}</h1>
    <div ref="text" class="text" tabindex="0">
      <MarkdownBlocks :blocks="handout.blocks">
        <template #picture="{ link }">
          <img v-if="handout.images[link.id]" :src="handout.images[link.id]" :alt="link.words" @load="fit" />
        </template>
      </MarkdownBlocks>
    </div>
  </main>
  <main v-else class="picture">
    <img v-if="image" :src="image" alt="" />
    <div v-else-if="handout.emblem" class="emblem" :data-accent="handout.emblem.likeness.accent">
      <EmblemImage :emblem="handout.emblem" />
    </div>
    <h1 v-if="handout.name">{{ handout.name }}</h1>
  </main>
</template>

<style scoped>
main {
  height: 100%;
  background: radial-gradient(90% 70% at 0 0, color-mix(in srgb, var(--tint) 13%, transparent), transparent);
}
h1 {
  color: var(--accent);
  font: 600 3.2rem/1.15 var(--display);
  overflow-wrap: anywhere;
}
.page {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 1.2rem;
  padding: 1.6rem 4rem 2rem;
}
.page h1 {
  padding-bottom: 0.6rem;
  border-bottom: 0.1rem solid var(--line-strong);
}
.text {
  overflow-y: auto;
  outline: none;
}
.text > * {
  columns: var(--columns);
  column-gap: 3rem;
}
.text img {
  max-height: 12em;
}
.picture {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 1rem;
  padding: 1.5rem;
  text-align: center;
}
.emblem {
  width: 25rem;
  height: 30rem;
  background: color-mix(in srgb, var(--tint) 16%, var(--sunken));
  clip-path: polygon(16% 0, 100% 0, 100% 87%, 84% 100%, 0 100%, 0 13%);
}
.picture img {
  flex: 1;
  width: 100%;
  min-height: 0;
  object-fit: contain;
}
</style>
