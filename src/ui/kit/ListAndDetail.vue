<script setup lang="ts" generic="Item extends { id: string; name: string }">
import { Plus } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import EmptyState from './EmptyState.vue'
import { nameOf } from './i18n'
import { newId } from './ids'

/** A list beside the item chosen in it. `preferred` is shown until another is chosen. */
const props = defineProps<{
  items: readonly Item[]
  /** Those in the list, if not all. */
  listed?: readonly Item[]
  label: string
  addLabel: string
  emptyText: string
  preferred?: string | null
}>()
const emit = defineEmits<{ add: [id: string]; choose: [id: string] }>()
defineSlots<{
  default(props: { item: Item }): unknown
  note(props: { item: Item }): unknown
  search?(): unknown
  more?(): unknown
}>()

const detail = useTemplateRef<HTMLElement>('detail')
const chosen = ref(props.preferred)
const shown = computed(() => props.items.find(({ id }) => id === chosen.value) ?? props.items[0])

watch(chosen, (id) => id && id !== props.preferred && emit('choose', id))
watch(
  () => props.preferred,
  (id) => (chosen.value = id ?? chosen.value),
)
// A list in order of names moves the first one as it is renamed.
watch(shown, (item) => (chosen.value ??= item?.id), { immediate: true })

async function add(): Promise<void> {
  const id = newId()
  emit('add', id)
  chosen.value = id
  await nextTick()
  const name = detail.value?.querySelector('input')
  name?.focus()
  name?.select()
}
</script>

<template>
  <div v-if="shown" class="both">
    <div class="stack tight">
      <button class="button" @click="add"><Plus />{{ addLabel }}</button>
      <slot name="search" />
      <ul :aria-label="label" class="scrolls">
        <li v-for="item in listed ?? items" :key="item.id">
          <button class="item hoverable pick" :aria-current="item.id === shown.id" @click="chosen = item.id">
            <span class="strong truncate">{{ nameOf(item) }}</span>
            <span class="row muted small"><slot name="note" :item="item" /></span>
          </button>
        </li>
      </ul>
      <slot name="more" />
    </div>
    <div ref="detail" :key="shown.id" class="detail stack"><slot :item="shown" /></div>
  </div>
  <EmptyState v-else :text="emptyText">
    <button class="button primary" @click="add"><Plus />{{ addLabel }}</button>
    <slot name="more" />
  </EmptyState>
</template>

<style scoped>
.both {
  display: grid;
  grid-template-columns: clamp(170px, 24%, 260px) minmax(0, 1fr);
  align-items: start;
  gap: var(--space-5);
}
ul {
  max-height: 70vh;
}
.item {
  display: grid;
  width: 100%;
  padding: 6px 10px;
  --edge: var(--line);
}
/* What is inside answers to the room that the list leaves. */
.detail {
  container: screen / inline-size;
}
@container screen (width < 560px) {
  .both {
    grid-template-columns: minmax(0, 1fr);
  }
  ul {
    max-height: 30vh;
  }
}
</style>
