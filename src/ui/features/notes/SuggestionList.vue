<script setup lang="ts">
import { autoUpdate, flip, offset, shift, useFloating } from '@floating-ui/vue'
import { BookOpen, Image } from '@lucide/vue'
import { toRef, useTemplateRef } from 'vue'
import { PLACE_ICONS } from '@/ui/features/search/places'
import { t } from '@/ui/kit/i18n'
import type { Suggestion } from './suggestions'

const ICONS = { ...PLACE_ICONS, entry: BookOpen, picture: Image }

const props = defineProps<{
  id: string
  anchor: HTMLElement | null
  suggestions: Suggestion[]
  active: number
}>()
const emit = defineEmits<{ pick: [suggestion: Suggestion] }>()

const { floatingStyles } = useFloating(toRef(props, 'anchor'), useTemplateRef('list'), {
  strategy: 'fixed',
  placement: 'bottom-start',
  middleware: [offset(4), flip(), shift({ padding: 8 })],
  whileElementsMounted: autoUpdate,
})
</script>

<template>
  <Teleport to="body">
    <ul
      :id="id"
      ref="list"
      class="menu floating"
      role="listbox"
      :aria-label="t('notes.linkTo')"
      :style="floatingStyles"
      @mousedown.prevent
    >
      <li
        v-for="(suggestion, index) in suggestions"
        :id="`${id}-${index}`"
        :key="`${suggestion.kind}:${suggestion.id}`"
        class="menu-item"
        role="option"
        :aria-selected="index === active"
        :data-highlighted="index === active ? '' : undefined"
        @click="emit('pick', suggestion)"
      >
        <component :is="ICONS[suggestion.kind]" />
        <span class="truncate">{{ suggestion.name }}</span>
        <span class="detail muted small truncate">{{ suggestion.detail() }}</span>
      </li>
    </ul>
  </Teleport>
</template>

<style scoped>
ul {
  z-index: 70;
  width: 360px;
}
li:hover {
  background: var(--hover);
}
.detail {
  flex: 1 1 0;
  text-align: end;
}
</style>
