<script setup lang="ts">
import { computed } from 'vue'
import type { Row } from '@/formats/table/rows'
import { shown } from '@/formats/table/spreadsheet/cells'
import { tidy } from '@/formats/table/spreadsheet/grid'
import { withCell } from '@/formats/table/table'
import { useReplace } from './replace'

/** One of a row's cells. A correction counts once the field is left, so that the table is not read at each key. */
const props = defineProps<{ row: Row; column: number; label: string }>()
const replace = useReplace()

const text = computed(() => {
  const cell = props.row.line.cells[props.column] ?? ''
  return cell instanceof Date ? shown(cell) : String(cell)
})

function correct({ target }: Event): void {
  const { value } = target as HTMLInputElement
  replace(props.row.table, (now) => withCell(now, props.row.line.index, props.column, tidy(value)))
}
</script>

<template>
  <component
    :is="text.includes('\n') ? 'textarea' : 'input'"
    class="input"
    :value="text"
    :aria-label="label"
    :aria-invalid="row.faulty.includes(column)"
    @change="correct"
  />
</template>
