<script setup lang="ts">
import { range } from 'es-toolkit/math'
import { computed } from 'vue'
import { mayTurn, recognised } from '@/formats/table/layout'
import { listingOf, type Listing } from '@/formats/table/listing'
import { HEADING_ROWS, letters, turned } from '@/formats/table/spreadsheet/grid'
import { isBlank } from '@/formats/table/spreadsheet/words'
import { mapped, unmapped, type Table } from '@/formats/table/table'
import CheckField from '@/ui/kit/CheckField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { say, t } from '@/ui/kit/i18n'
import ColumnMapping from './ColumnMapping.vue'

/** `title` tells it from the file's other tables. */
const props = defineProps<{ table: Table; listings: Listing[]; title?: string }>()
const emit = defineEmits<{ change: [table: Table] }>()

const listing = computed(() => listingOf(props.listings, props.table.kind))
const kinds = computed(() => props.listings.map(({ kind, label }) => ({ value: kind, text: say(label) })))

/** One row, or two in a row. Each is known by its indexes, joined. */
const headingChoices = computed(() => {
  const { grid, start, end, headingRows } = props.table
  const filled = range(start, Math.min(end, start + HEADING_ROWS)).filter(
    (it) => !grid.rows[it]?.every(isBlank),
  )
  const all = filled.flatMap((it) => (filled.includes(it + 1) ? [[it], [it, it + 1]] : [[it]]))
  const place = (index: number): string =>
    grid.turned ? letters(index + (grid.left ?? 0)) : String(index + 1)
  const textOf = (rows: number[]): string =>
    rows.length === 0
      ? t('tables.noHeadings')
      : t(grid.turned ? 'tables.inColumns' : 'tables.inRows', { count: rows.length, places: rows.map(place) })
  return [[], ...all, ...(headingRows.length > 2 ? [headingRows] : [])].map((rows) => ({
    value: rows.join(),
    text: textOf(rows),
  }))
})

function chooseHeadings(rows: string): void {
  emit('change', mapped(props.table, listing.value, rows.split(',').filter(Boolean).map(Number)))
}

function chooseKind(kind: string): void {
  const isSame = kind === props.table.kind
  emit(
    'change',
    isSame ? { ...props.table, rivals: [] } : mapped(props.table, listingOf(props.listings, kind)),
  )
}
</script>

<template>
  <section class="table-settings stack tight" :aria-label="title ?? say(listing.label)">
    <h2 class="label">{{ title ?? t('tables.columns') }}</h2>
    <div v-if="table.rivals.length > 0" class="notice small" role="group" :aria-label="t('tables.whichKind')">
      <span class="strong">{{ t('tables.whichKind') }}</span>
      <button
        v-for="kind in [table.kind, ...table.rivals]"
        :key="kind"
        class="button compact"
        @click="chooseKind(kind)"
      >
        {{ say(listingOf(listings, kind).label) }}
      </button>
    </div>
    <SelectField
      :model-value="table.kind"
      :label="t('tables.readAsKind')"
      :choices="kinds"
      @update:model-value="chooseKind"
    />
    <SelectField
      :model-value="table.headingRows.join()"
      :label="t('tables.headerRow')"
      :choices="headingChoices"
      @update:model-value="chooseHeadings"
    />
    <CheckField
      v-if="mayTurn(table)"
      class="small"
      :model-value="table.grid.turned ?? false"
      :label="t('tables.turned')"
      @update:model-value="
        emit('change', recognised(unmapped(turned(table.grid)), listings, { likely: table.kind }))
      "
    />
    <ColumnMapping :table="table" :listing="listing" @change="emit('change', $event)" />
  </section>
</template>

<style scoped>
.notice {
  flex-wrap: wrap;
}
</style>
