<script setup lang="ts">
import { computed } from 'vue'
import type { RosterColumn } from '@/formats/table/roster/game-table'
import { shown } from '@/formats/table/spreadsheet/cells'
import { letters, type Grid } from '@/formats/table/spreadsheet/grid'
import { isBlank, possibleHeaders, type Header } from '@/formats/table/spreadsheet/table'
import SelectField from '@/ui/kit/SelectField.vue'
import { say, t } from '@/ui/kit/i18n'

const props = defineProps<{ grid: Grid; header: Header; columns: RosterColumn[] }>()
const emit = defineEmits<{ change: [header: Header] }>()

const headers = computed((): Header[] => {
  const { grid, columns } = props
  const width = grid.rows.reduce((widest, row) => Math.max(widest, row.length), 0)
  const filled = possibleHeaders(grid, columns).filter(({ index }) => !grid.rows[index]?.every(isBlank))
  return [{ index: -1, keys: Array.from({ length: width }) }, ...filled]
})
const headerChoices = computed(() =>
  headers.value.map(({ index }) => ({
    value: index,
    text: index < 0 ? t('tables.noHeadings') : t('tables.inRow', { row: index + 1 }),
  })),
)
const choices = computed(() => [
  { value: undefined, text: t('tables.ignore') },
  ...props.columns
    .toSorted((a, b) => Number(a.rare ?? false) - Number(b.rare ?? false))
    .map(({ key, label }) => ({ value: key, text: say(label) })),
])
/** Each column that has anything in it, with its first value. */
const lines = computed(() => {
  const { grid, header } = props
  const body = grid.rows.slice(header.index + 1)
  return header.keys.flatMap((key, column) => {
    const heading = shown(grid.rows[header.index]?.[column] ?? '')
    const example = shown(body.find((cells) => !isBlank(cells[column]))?.[column] ?? '')
    return heading || example ? [{ key, column, heading, example }] : []
  })
})

function chooseHeader(index: number): void {
  const header = headers.value.find((it) => it.index === index)
  if (header) emit('change', header)
}

/** A meaning that another column had moves to this one. */
function map(column: number, key: string | undefined): void {
  const keys = props.header.keys.map((other, at) => (at === column ? key : other === key ? undefined : other))
  emit('change', { ...props.header, keys })
}
</script>

<template>
  <div class="field">
    <h2 class="label truncate">
      {{
        grid.sheet
          ? t('common.labelled', { label: t('tables.columns'), value: grid.sheet })
          : t('tables.columns')
      }}
    </h2>
    <SelectField
      :model-value="header.index"
      :label="t('tables.headerRow')"
      :choices="headerChoices"
      @update:model-value="chooseHeader"
    />
    <ul class="lines">
      <li v-for="{ key, column, heading, example } in lines" :key="column">
        <span class="label">{{ letters(column) }}</span>
        <span class="cell">
          <span class="truncate strong" :class="{ warn: !key }" :title="heading">{{ heading }}</span>
          <span class="truncate muted" :title="example">{{ example }}</span>
        </span>
        <SelectField
          :model-value="key"
          :class="{ muted: !key }"
          :label="
            t('tables.column', { column: heading ? `${letters(column)} (${heading})` : letters(column) })
          "
          :choices="choices"
          @update:model-value="map(column, $event)"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 16px minmax(0, 1fr) minmax(0, 1.15fr);
  align-items: center;
  gap: var(--space-3);
  padding-block: 3px;
  font-size: var(--text-2);
}
.cell {
  display: grid;
  line-height: 1.2;
}
</style>
