<script setup lang="ts">
import { computed } from 'vue'
import { KIND_KEY, type Listing } from '@/formats/table/listing'
import { shown } from '@/formats/table/spreadsheet/cells'
import { letters } from '@/formats/table/spreadsheet/grid'
import { isBlank } from '@/formats/table/spreadsheet/words'
import { firstRowOf, withKey, type Table } from '@/formats/table/table'
import SelectField from '@/ui/kit/SelectField.vue'
import { say, t } from '@/ui/kit/i18n'

const props = defineProps<{ table: Table; listing: Listing }>()
const emit = defineEmits<{ change: [table: Table] }>()

const choices = computed(() => [
  { value: undefined, text: t('tables.ignore') },
  ...(props.table.keys.includes(KIND_KEY) ? [{ value: KIND_KEY, text: t('tables.readAsKind') }] : []),
  ...props.listing.columns
    .toSorted((a, b) => Number(a.rare ?? false) - Number(b.rare ?? false))
    .map(({ key, label }) => ({ value: key, text: say(label) })),
])
/** Each column that has anything in it, with its first value. */
const lines = computed(() => {
  const { grid, keys, headings, end, only } = props.table
  const body = grid.rows.filter(
    (_, index) => index >= firstRowOf(props.table) && index < end && (!only || only.has(index)),
  )
  // A section's title is alone in its row.
  const record = body.find((cells) => cells.filter((it) => !isBlank(it)).length > 1) ?? []
  return keys.flatMap((key, column) => {
    const heading = shown(headings[column] ?? '')
    const example = shown(
      (isBlank(record[column]) ? body.find((it) => !isBlank(it[column])) : record)?.[column] ?? '',
    )
    const place = grid.turned ? String(column + 1) : letters(column + (grid.left ?? 0))
    return heading || example ? [{ key, column, place, heading, example }] : []
  })
})
const unmapped = computed(() => lines.value.filter(({ key, example }) => !key && example))
const notesKey = computed(
  () => props.listing.columns.find(({ key }) => key === 'notes' || key === 'description')?.key,
)

function keepInNotes(): void {
  emit(
    'change',
    unmapped.value.reduce(
      (so, { column }) => withKey(so, props.listing, column, notesKey.value),
      props.table,
    ),
  )
}
</script>

<template>
  <div class="field">
    <ul class="lines">
      <li v-for="{ key, column, place, heading, example } in lines" :key="column">
        <span class="label">{{ place }}</span>
        <span class="cell">
          <span class="truncate strong" :class="{ warn: !key }" :title="heading">{{ heading }}</span>
          <span class="truncate muted" :title="example">{{ example }}</span>
        </span>
        <SelectField
          :model-value="key"
          :class="{ muted: !key }"
          :label="t('tables.column', { column: heading ? `${place} (${heading})` : place })"
          :choices="choices"
          @update:model-value="emit('change', withKey(table, listing, column, $event))"
        />
      </li>
    </ul>
    <button v-if="unmapped.length > 0" class="button compact" @click="keepInNotes">
      {{ t('tables.keepInNotes', { count: unmapped.length }) }}
    </button>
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
