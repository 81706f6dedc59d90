<script setup lang="ts">
import { useId, useTemplateRef } from 'vue'
import type { Returned } from '@/storage/returned'
import { useVirtualRows } from '@/ui/kit/virtual-rows'
import { nameOf, t } from '@/ui/kit/i18n'

const ROW_HEIGHT = 48

const props = defineProps<{ returned: readonly Returned[]; fateOf: (returned: Returned) => string }>()
const chosen = defineModel<number>({ required: true })

const listId = useId()
const { visible, height, reveal } = useVirtualRows(
  useTemplateRef('list'),
  () => props.returned,
  ROW_HEIGHT,
  [],
)

function moveTo(index: number): void {
  const within = Math.max(0, Math.min(props.returned.length - 1, index))
  chosen.value = within
  void reveal(within)
}
</script>

<template>
  <div
    ref="list"
    class="list scrolls"
    role="listbox"
    tabindex="0"
    :aria-label="t('sharing.returned')"
    :aria-activedescendant="visible.some(({ index }) => index === chosen) ? `${listId}-${chosen}` : undefined"
    @keydown.down.prevent="moveTo(chosen + 1)"
    @keydown.up.prevent="moveTo(chosen - 1)"
    @keydown.home.prevent="moveTo(0)"
    @keydown.end.prevent="moveTo(Infinity)"
  >
    <div class="rows" :style="{ height }">
      <div
        v-for="{ index, top, row } in visible"
        :id="`${listId}-${index}`"
        :key="row.id"
        class="pick hoverable"
        role="option"
        :aria-selected="index === chosen"
        :style="{ top, height: `${ROW_HEIGHT}px` }"
        @click="chosen = index"
      >
        <p class="strong truncate">{{ nameOf(row.local) }}</p>
        <p class="muted small truncate">{{ fateOf(row) }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  flex: 0 0 30%;
  border-right: 1px solid var(--line);
  outline-offset: -2px;
}
.rows {
  position: relative;
}
[role='option'] {
  position: absolute;
  inset-inline: 0;
  padding: 4px 10px;
  cursor: pointer;
}
</style>
