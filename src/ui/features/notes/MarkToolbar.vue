<script setup lang="ts">
import { AtSign, Bold, Heading, ImagePlus, Italic, List, TextQuote } from '@lucide/vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import type { MARKS } from './writing'

const ICONS = { bold: Bold, italic: Italic, heading: Heading, list: List, quote: TextQuote, link: AtSign }

const emit = defineEmits<{ mark: [mark: keyof typeof MARKS]; picture: [] }>()
</script>

<template>
  <!-- A click leaves the caret where it is. Each mark can be typed, so only the picture is on the way of Tab. -->
  <div class="toolbar row wrap" @mousedown.prevent>
    <IconButton
      v-for="(icon, mark) in ICONS"
      :key="mark"
      tabindex="-1"
      :icon="icon"
      :label="t(`notes.mark.${mark}`)"
      @click="emit('mark', mark)"
    />
    <IconButton :icon="ImagePlus" :label="t('picture.insert')" @click="emit('picture')" />
    <span class="hint muted small grow truncate">{{ t('notes.hint') }}</span>
  </div>
</template>

<style scoped>
.toolbar {
  gap: 0;
  padding-top: var(--space-1);
}
.hint {
  flex-basis: 0;
  text-align: end;
}
</style>
