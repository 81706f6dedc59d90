<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { ENCODINGS, type Encoding } from '@/formats/bytes/decode'
import type { RosterColumn } from '@/formats/table/roster/game-table'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { gameTitle, t } from '@/ui/kit/i18n'
import { useListing } from '@/ui/features/cast/listing'
import ColumnMapping from './ColumnMapping.vue'
import FindingList from './FindingList.vue'
import PlannedRows from './PlannedRows.vue'
import { useTableImport, type TableSource } from './table-import'

const ENCODING_NAMES: Record<Encoding, string> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  'windows-1252': 'Windows-1252',
  macintosh: 'Mac Roman',
}

const props = defineProps<{ source: TableSource; columns: RosterColumn[] }>()
defineEmits<{ close: [] }>()

const router = useRouter()
const listing = useListing()
const {
  encoding,
  grids,
  mapped,
  plan,
  stopped,
  looksLikeCatalogue,
  likelierGame,
  problems,
  warnings,
  chooseSheet,
  replan,
  submit,
} = useTableImport(props.source, props.columns)
const busy = ref(false)

const isReady = computed(() => plan.value !== null && problems.value.length === 0)
/** Offered for text, and for a file that could not be read, which a wrong encoding may explain. */
const encodings = computed(() => {
  const [first] = grids.value
  if (props.source.delimiter || (first && !first.encoding)) return []
  const found = first?.encoding && !encoding.value ? ` (${ENCODING_NAMES[first.encoding]})` : ''
  return [
    { value: undefined, text: t('tables.automatic') + found },
    ...ENCODINGS.map((value) => ({ value, text: ENCODING_NAMES[value] })),
  ]
})
const sheets = computed(() => [
  { value: null, text: t('tables.allSheets') },
  ...grids.value.map((grid) => ({ value: grid, text: grid.sheet ?? '' })),
])

async function importAll(): Promise<void> {
  if (busy.value) return
  busy.value = true
  try {
    if (!(await submit())) return
    // A filter left on would hide those who just came in.
    listing.show()
    await router.push({ name: 'roster' })
  } finally {
    busy.value = false
  }
}
</script>

<template>
  <div class="review">
    <header class="row wrap">
      <h1 class="title truncate grow">{{ source.name }}</h1>
      <button class="button" @click="$emit('close')">{{ t('tables.startOver') }}</button>
      <button class="button primary" :disabled="!isReady" @click="importAll">
        {{ plan && isReady ? t('tables.submit', { count: plan.rows.length }) : t('roster.import') }}
      </button>
    </header>
    <section class="settings stack" :aria-label="t('tables.columns')">
      <label v-if="grids.length > 1" class="field">
        <span class="label">{{ t('tables.sheet') }}</span>
        <SelectField
          :model-value="mapped.length === 1 ? mapped[0]?.grid : null"
          :label="t('tables.sheet')"
          :choices="sheets"
          @update:model-value="chooseSheet($event ?? null)"
        />
      </label>
      <label v-if="encodings.length > 0" class="field">
        <span class="label">{{ t('tables.encoding') }}</span>
        <SelectField v-model="encoding" :label="t('tables.encoding')" :choices="encodings" />
      </label>
      <ColumnMapping
        v-for="({ grid, header }, index) in mapped"
        :key="grid.sheet"
        :grid="grid"
        :header="header"
        :columns="columns"
        @change="mapped = mapped.with(index, { grid, header: $event })"
      />
    </section>
    <div class="result">
      <p v-if="likelierGame" class="notice">{{ t('tables.otherGame', { game: gameTitle(likelierGame) }) }}</p>
      <p v-else-if="looksLikeCatalogue" class="notice calm">
        <span class="sentence">{{ t('tables.catalogue') }}.</span>
        <RouterLink :to="{ name: 'library' }">{{ t('tables.toLibrary') }}</RouterLink>
      </p>
      <FindingList
        class="danger"
        role="alert"
        :title="plan ? t('tables.problems', { count: problems.length }) : t('tables.unreadable')"
        :findings="problems"
      />
      <FindingList :title="t('tables.warnings', { count: warnings.length })" :findings="warnings" />
      <PlannedRows v-if="plan && plan.rows.length > 0" :plan="plan" />
      <EmptyState v-else-if="stopped" :text="t('tables.stopped')">
        <button class="button" @click="replan">{{ t('common.retry') }}</button>
      </EmptyState>
    </div>
  </div>
</template>

<style scoped>
.review {
  display: grid;
  grid-template: auto minmax(200px, 0.6fr) minmax(420px, 1fr) / minmax(0, 1fr);
  gap: var(--space-5);
  height: 100%;
  padding: 16px 20px 14px;
}
header {
  grid-column: 1 / -1;
}
@container screen (width >= 660px) {
  .review {
    grid-template: auto minmax(0, 1fr) / clamp(230px, 32%, 380px) minmax(0, 1fr);
  }
}
.settings {
  gap: var(--space-4);
  padding: 10px 12px;
  overflow-y: auto;
  border: 1px solid var(--line);
  background: var(--panel);
}
.result {
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  min-height: 0;
}
.sentence::first-letter {
  text-transform: uppercase;
}
</style>
