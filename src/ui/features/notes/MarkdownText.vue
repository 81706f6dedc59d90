<script setup lang="ts">
import type { Block } from '@/formats/markdown/blocks'
import MarkdownBlocks from '@/ui/kit/MarkdownBlocks.vue'
import NoteLink from './NoteLink.vue'
import NotePicture from './NotePicture.vue'

defineProps<{ blocks: readonly Block[] }>()
</script>

<template>
  <MarkdownBlocks :blocks="blocks">
    <template #link="{ link }"><NoteLink :link="link" /></template>
    <template #picture="{ link }"><NotePicture :link="link" /></template>
  </MarkdownBlocks>
</template>
