<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, nextTick, useTemplateRef } from 'vue'
import type { Column } from '@/core/game/game'
import SortHeading from '@/ui/kit/SortHeading.vue'
import { useVirtualRows } from '@/ui/kit/virtual-rows'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useListing } from '@/ui/features/cast/listing'
import RosterRow from './RosterRow.vue'

const ROW_HEIGHT = 44
/** The marks, the name and the menu, which are always shown. */
const FIXED_WIDTH = 62 + 150 + 38
const WIDTHS: Record<Column['kind'], number> = { pool: 72, number: 60, text: 110 }
const EXTRAS = { squad: 104, role: 84, tags: 110 }

const activeId = defineModel<string | null>({ required: true })
const emit = defineEmits<{ preview: [] }>()
const campaign = useCampaign()
const listing = useListing()
const table = useTemplateRef('table')
const { width } = useElementSize(table)
const { visible, height, reveal } = useVirtualRows(
  table,
  () => listing.rows,
  ROW_HEIGHT,
  [listing.filters, () => listing.order],
  { perFrame: 6 },
)

/** As many columns as fit, the most telling first. */
const shown = computed(() => {
  let left = width.value - FIXED_WIDTH
  const fits = (wanted: number): boolean => (left -= wanted) >= 0
  return {
    columns: campaign.outline.columns.filter(({ kind }) => fits(WIDTHS[kind])),
    extras: (['squad', 'role', 'tags'] as const).filter(
      (extra) => (extra !== 'role' || campaign.roles.length > 0) && fits(EXTRAS[extra]),
    ),
  }
})
const tracks = computed(() => {
  const { columns, extras } = shown.value
  return [
    '62px minmax(0, 2.2fr)',
    ...columns.map(({ kind }) => (kind === 'text' ? `minmax(${WIDTHS.text}px, 1.2fr)` : `${WIDTHS[kind]}px`)),
    ...extras.map((extra) => (extra === 'role' ? `${EXTRAS.role}px` : `minmax(${EXTRAS[extra]}px, 1fr)`)),
    '38px',
  ].join(' ')
})
const headings = computed(() => [
  { key: 'name', text: t('character.name'), title: t('character.name'), centred: false },
  ...shown.value.columns.map(({ key, kind, short, label }) => ({
    key,
    text: say(short),
    title: say(label),
    centred: kind !== 'text',
  })),
  ...shown.value.extras.flatMap((key) =>
    key === 'tags' ? [] : { key, text: t(`cast.${key}`), title: t(`cast.${key}`), centred: false },
  ),
])

/** A click on what can be edited goes straight into its field; elsewhere, it opens the preview. */
async function activate(id: string, { target }: MouseEvent): Promise<void> {
  if (!(target instanceof Element) || target.closest('a, button, input, select')) return
  const cell = target.closest('[role=cell]')
  activeId.value = id
  await nextTick()
  const field = cell?.querySelector<HTMLElement>('.input')
  ;(field ?? cell?.parentElement?.querySelector('a'))?.focus()
  if (!field) emit('preview')
}

async function step(event: KeyboardEvent, from: number): Promise<void> {
  const moves: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }
  const move = moves[event.key]
  if (!move || !(event.target instanceof Element) || !event.target.matches('a, [type=checkbox]')) return
  event.preventDefault()
  const index = Math.max(0, Math.min(listing.rows.length - 1, from + move))
  activeId.value = listing.rows[index]?.id ?? null
  emit('preview')
  await reveal(index)
  table.value?.querySelector<HTMLElement>(`[aria-rowindex="${index + 2}"] ${event.target.localName}`)?.focus()
}
</script>

<template>
  <div
    ref="table"
    class="surface long-table"
    role="table"
    :aria-label="t('command.roster')"
    :aria-rowcount="listing.rows.length + 1"
    :style="{ '--tracks': tracks, '--row-height': `${ROW_HEIGHT}px` }"
  >
    <div class="headings" role="row" aria-rowindex="1">
      <span role="columnheader"
        ><span class="visually-hidden">{{ t('roster.selection') }}</span></span
      >
      <SortHeading
        v-for="{ key, ...heading } in headings"
        :key="key"
        v-bind="heading"
        :descending="listing.order.by === key ? listing.order.descending : null"
        @sort="listing.sortBy(key)"
      />
      <span v-if="shown.extras.includes('tags')" role="columnheader" class="label">{{ t('cast.tags') }}</span>
      <span role="columnheader"
        ><span class="visually-hidden">{{ t('roster.actions') }}</span></span
      >
    </div>
    <div role="rowgroup" :style="{ height }">
      <RosterRow
        v-for="{ index, top, row, waiting } in visible"
        :key="index"
        :style="{ top }"
        :aria-rowindex="index + 2"
        :summary="row"
        v-bind="{ ...shown, ...waiting }"
        :active="row.id === activeId"
        @click="activate(row.id, $event)"
        @keyup.tab="activeId = row.id"
        @keydown="step($event, index)"
      />
    </div>
  </div>
</template>

<style scoped>
.headings > * {
  padding-inline: 4px;
}
</style>
