<script setup lang="ts">
import { ClipboardPaste, RotateCcw } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { Refusal, type Message } from '@/core/i18n/message'
import {
  cellAt,
  gridOf,
  gridText,
  isMeleeTable,
  MISSILE_COLUMNS,
  ODDS,
  readGrid,
  RESULT_TABLES,
  resultsIn,
  withGrid,
  type Grid,
  type Result,
  type ResultTable,
} from '@/games/cry-havoc/rules/fight/results'
import { words } from '@/games/cry-havoc/rules/fight/words'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { codeOf, toneOf, w } from '@/games/cry-havoc/ui/fight/wording'
import { dotted, say } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useGame } from '@/ui/features/workspace/use-game'
import { useCampaigns } from '@/ui/features/cast/campaigns'

const campaign = useCampaign()
const campaigns = useCampaigns()
const { rules } = useGame('cry-havoc')
const table = ref<ResultTable>('melee')
/** Null unless the table is being edited as text. */
const text = ref<string | null>(null)
const problem = shallowRef<Message | null>(null)

const tables = computed(() => RESULT_TABLES.map((value) => ({ value, text: w(`tables.${value}`) })))
const grid = computed(() => gridOf(rules.value, table.value))
const columns = computed(() =>
  isMeleeTable(table.value) ? ODDS : MISSILE_COLUMNS.map((it) => w(`tables.${it}`)),
)
const codes = computed(() => resultsIn(table.value).map((value) => ({ value, text: codeOf(value) })))
const isOwn = computed(() => rules.value.results?.[table.value] !== undefined)

function save(next: Grid | null): void {
  const data = { ...campaign.current, ruleset: withGrid(rules.value, table.value, next) }
  campaigns.edit(words(next ? 'tables.title' : 'tables.restore'), data, { offerUndo: !next })
}

function setCell(row: number, column: number, result: Result): void {
  save(grid.value.map((cells, index) => (index === row ? cells.with(column, result) : cells)))
}

function edit(next: string | null): void {
  text.value = next
  problem.value = null
}

function replace(): void {
  try {
    save(readGrid(table.value, text.value ?? ''))
    edit(null)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    problem.value = error.reason
  }
}
</script>

<template>
  <div class="stack tight">
    <p class="muted small">{{ w('tables.about') }}</p>
    <div class="row wrap">
      <SelectField
        v-model="table"
        class="fitted"
        :label="w('tables.title')"
        :choices="tables"
        @change="edit(null)"
      />
      <SourceBadge :source="isOwn ? 'user' : 'house'" />
      <span class="grow" />
      <button v-if="isOwn" type="button" class="button compact quiet" @click="save(null)">
        <RotateCcw />{{ w('tables.restore') }}
      </button>
      <button
        type="button"
        class="button compact"
        :aria-pressed="text !== null"
        @click="edit(text === null ? gridText(grid) : null)"
      >
        <ClipboardPaste />{{ w('tables.paste') }}
      </button>
    </div>
    <template v-if="text !== null">
      <p class="small">{{ w('tables.format') }}</p>
      <textarea
        v-model="text"
        class="input"
        rows="11"
        wrap="off"
        spellcheck="false"
        :aria-label="w('tables.text')"
      />
      <div class="row wrap">
        <button type="button" class="button primary" @click="replace">{{ w('tables.replace') }}</button>
        <p v-if="problem" class="bad small grow" role="alert">{{ say(problem) }}</p>
      </div>
    </template>
    <table v-else :aria-label="w(`tables.${table}`)">
      <thead>
        <tr>
          <th scope="col">{{ w('tables.roll') }}</th>
          <th v-for="column in columns" :key="column" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(cells, row) in grid" :key="row">
          <th scope="row">{{ row === 0 ? '≤ ' : row === grid.length - 1 ? '≥ ' : '' }}{{ row + 1 }}</th>
          <td v-for="(result, column) in cells" :key="column">
            <SelectField
              :class="{ own: cellAt(rules, table, column, row + 1).source === 'user' }"
              :style="{ color: `var(--${toneOf(result)})` }"
              :model-value="result"
              :label="w('tables.cell', { row: row + 1, column: columns[column] ?? '' })"
              :choices="codes"
              @update:model-value="setCell(row, column, $event)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p class="muted small">
      {{
        dotted(
          resultsIn(table)
            .filter((it) => it !== '-')
            .map((it) => words(`result.${it}`)),
        )
      }}
    </p>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 2px;
  font-size: var(--text-2);
  table-layout: fixed;
}
th {
  color: var(--muted);
  font-weight: 600;
  white-space: nowrap;
}
td {
  padding: 0;
}
td > select.input {
  min-height: 26px;
  padding: 0;
  border-color: transparent;
  background: var(--sunken);
  font-weight: 600;
  text-align: center;
  appearance: none;
}
td > select.input.own {
  border-color: var(--accent);
}
textarea {
  tab-size: 5;
}
</style>
