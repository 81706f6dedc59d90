<script setup lang="ts">
import { computed } from 'vue'
import { letters } from '@/formats/table/spreadsheet/grid'
import { useCampaign } from '@/ui/features/workspace/campaign'
import StatLines from '@/ui/kit/StatLines.vue'
import { say, t } from '@/ui/kit/i18n'
import CellField from './CellField.vue'
import { linesOf, type Outcome } from './outcomes'

/** What a row was read from, beside what it gives. */
const props = defineProps<{ outcome: Outcome }>()

const campaign = useCampaign()
const row = computed(() => props.outcome.row)
const passage = computed(() => row.value.table.grid.passages?.[row.value.line.index - 1])
const headings = computed(() => {
  const { table, line } = row.value
  const length = Math.max(table.headings.length, line.cells.length)
  return Array.from({ length }, (_, at) => table.headings[at] || letters(at))
})
</script>

<template>
  <div class="detail">
    <div class="stack tight">
      <p v-if="passage" class="passage small">
        <component
          :is="understood ? 'mark' : 'span'"
          v-for="({ text, understood }, at) in passage.pieces"
          :key="at"
          >{{ text }}</component
        >
      </p>
      <details :open="!passage || row.problems.length > 0">
        <summary class="label">{{ t('tables.cells') }}</summary>
        <div v-for="(heading, column) in headings" :key="column" class="cell small">
          <span class="truncate muted" :title="heading">{{ heading }}</span>
          <CellField :row="row" :column="column" :label="heading" />
        </div>
      </details>
    </div>
    <div class="stack tight">
      <p v-for="(problem, at) in row.problems" :key="at" class="notice danger small">{{ say(problem) }}</p>
      <p v-if="row.line.leftOut" class="notice calm small">{{ say(row.line.leftOut) }}</p>
      <StatLines :lines="linesOf(campaign.game, campaign.current, outcome)" />
    </div>
  </div>
</template>

<style scoped>
.detail {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
  align-items: start;
  gap: var(--space-6);
}
.passage {
  padding: 8px 10px;
  border: 1px solid var(--line);
  background: var(--ground);
  color: var(--muted);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
mark {
  background: color-mix(in srgb, var(--good) 16%, transparent);
  color: var(--text);
}
.cell {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  align-items: center;
  gap: var(--space-3);
  margin-top: 3px;
}
</style>
