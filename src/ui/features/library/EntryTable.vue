<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import { xor } from 'es-toolkit/array'
import type { Listed } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import { fieldName } from '@/ui/features/catalogue/field-text'
import SortHeading from '@/ui/kit/SortHeading.vue'
import { useVirtualRows } from '@/ui/kit/virtual-rows'
import { t } from '@/ui/kit/i18n'
import EntryRow from './EntryRow.vue'
import type { SortOrder } from './listing'

const ROW_HEIGHT = 32
const PAGE_ROWS = 10
/** The tick, the name and the sources, which are always shown. */
const FIXED_WIDTH = 30 + 150 + 84

const props = defineProps<{
  label: string
  rows: readonly Listed[]
  columns: readonly Field[]
  search: string
}>()
const emit = defineEmits<{ edit: [id: string] }>()
const openId = defineModel<string | null>('openId', { required: true })
const ticked = defineModel<string[]>('ticked', { required: true })
const order = defineModel<SortOrder>('order', { required: true })

const gridId = useId()
const grid = useTemplateRef('grid')
const { width } = useElementSize(grid)
const activeId = ref(openId.value)
const activeIndex = computed(() =>
  Math.max(
    0,
    props.rows.findIndex(({ entry }) => entry.id === activeId.value),
  ),
)

const widthOf = (field: Field): number =>
  field.type === 'number' ? Math.min(110, 30 + 6 * fieldName(field.name).length) : 124
/** As many columns as fit, the most telling first. */
const shown = computed(() => {
  let left = width.value - FIXED_WIDTH
  return props.columns.filter((field) => {
    const fits = widthOf(field) <= left
    if (fits) left -= widthOf(field)
    return fits
  })
})
const tracks = computed(() => {
  const own = shown.value.map((field) =>
    field.type === 'number'
      ? `${widthOf(field)}px`
      : `minmax(${widthOf(field)}px, ${field.type === 'choice' ? 1 : 1.5}fr)`,
  )
  return ['30px', 'minmax(0, 2.4fr)', ...own, '84px'].join(' ')
})
const headings = computed(() => [{ name: 'name', type: 'text' }, ...shown.value])

const { visible, height, reveal } = useVirtualRows(grid, () => props.rows, ROW_HEIGHT, [
  () => props.search,
  order,
])

function sortBy(field: string): void {
  order.value = { field, descending: order.value.field === field && !order.value.descending }
}

function tick(id: string): void {
  ticked.value = xor(ticked.value, [id])
}

function moveTo(wanted: number): void {
  const index = Math.max(0, Math.min(props.rows.length - 1, wanted))
  activeId.value = props.rows[index]?.entry.id ?? null
  if (openId.value) openId.value = activeId.value
  void reveal(index)
}

function onKey(event: KeyboardEvent): void {
  const at = activeIndex.value
  const id = props.rows[at]?.entry.id
  const targets: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowUp: at - 1,
    PageDown: at + PAGE_ROWS,
    PageUp: at - PAGE_ROWS,
    Home: 0,
    End: Infinity,
  }
  const target = targets[event.key]
  if (target !== undefined) moveTo(target)
  else if (id && event.key === 'Enter') emit('edit', id)
  else if (id && event.key === ' ') tick(id)
  else return
  event.preventDefault()
}

watch(
  openId,
  (id) => {
    if (!id) return
    activeId.value = id
    void reveal(activeIndex.value)
  },
  { flush: 'post' },
)
defineExpose({ focus: (): void => grid.value?.focus() })
</script>

<template>
  <div
    ref="grid"
    class="grid surface long-table"
    role="grid"
    tabindex="0"
    :aria-label="label"
    :aria-rowcount="rows.length + 1"
    :aria-activedescendant="
      visible.some(({ index }) => index === activeIndex) ? `${gridId}-${activeIndex}` : undefined
    "
    :style="{ '--tracks': tracks, '--row-height': `${ROW_HEIGHT}px` }"
    @keydown.self="onKey"
  >
    <div class="headings" role="row" aria-rowindex="1">
      <span role="columnheader"
        ><span class="visually-hidden">{{ t('library.compare.title') }}</span></span
      >
      <SortHeading
        v-for="{ name, type } in headings"
        :key="name"
        :text="fieldName(name)"
        :title="fieldName(name)"
        :centred="type === 'number'"
        :descending="order.field === name ? order.descending : null"
        @sort="sortBy(name)"
      />
      <span role="columnheader" class="label">{{ t('library.source') }}</span>
    </div>
    <div role="rowgroup" :style="{ height }">
      <EntryRow
        v-for="{ index, top, row: { entry, hidden } } in visible"
        :id="`${gridId}-${index}`"
        :key="index"
        :class="{ active: index === activeIndex }"
        :style="{ top }"
        :aria-rowindex="index + 2"
        :aria-selected="entry.id === openId"
        :entry="entry"
        :is-hidden="hidden"
        :columns="shown"
        :ticked="ticked.includes(entry.id)"
        @open="openId = $event"
        @tick="tick"
      />
    </div>
  </div>
</template>

<style scoped>
.grid {
  flex: 1;
  min-height: 0;
  border-bottom: 0;
  outline: none;
}
.grid:focus-visible {
  border-color: var(--accent);
}
.grid:focus-visible .active {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.headings > * {
  min-width: 0;
  padding-inline: 6px;
}
</style>
