<script setup lang="ts">
import { computed, onMounted, provide, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { ENCODINGS, type Encoding } from '@/formats/bytes/decode'
import { gamesWithTables, type Target } from '@/formats/table/games'
import { listingOf } from '@/formats/table/listing'
import { withMeaning, type Table } from '@/formats/table/table'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import { useListing } from '@/ui/features/cast/listing'
import { usePacks } from '@/ui/features/library/packs'
import CheckField from '@/ui/kit/CheckField.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { dotted, gameTitle, t } from '@/ui/kit/i18n'
import FindingList from './FindingList.vue'
import { outcomesOf } from './outcomes'
import PlannedBlocks from './PlannedBlocks.vue'
import PlannedRows from './PlannedRows.vue'
import { REPLACE } from './replace'
import { useTableImport } from './table-import'
import type { TableFile } from './tables'
import TableSettings from './TableSettings.vue'
import UnknownValues from './UnknownValues.vue'

/** More stat blocks than this are listed as rows. */
const MOST_BLOCKS = 30
const ENCODING_NAMES: Record<Encoding, string> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  'windows-1252': 'Windows-1252',
  macintosh: 'Mac Roman',
}

const props = defineProps<{ file: TableFile; target: Target; likely?: string; hasSwitched: boolean }>()
defineEmits<{ close: [] }>()

const [router, listing, campaigns, packs] = [useRouter(), useListing(), useCampaigns(), usePacks()]
const { encoding, source, tables, plan, state, failure, likelierGame, warnings, replace, replan, submit } =
  useTableImport(props.file, () => props.target, props.likely)
provide(REPLACE, replace)
const busy = ref(false)
const faultyOnly = ref(false)
const gameField = useTemplateRef('gameField')
// Another game starts a new review, which would take the list from under the arrow keys.
onMounted(() => props.hasSwitched && gameField.value?.control?.focus())

const outcomes = computed(() => (plan.value ? outcomesOf(plan.value) : []))
const faulty = computed(() => outcomes.value.filter(({ row }) => row.problems.length > 0 || row.line.leftOut))
const listed = computed(() => (faultyOnly.value && faulty.value.length > 0 ? faulty.value : outcomes.value))
const counts = computed(() => ({
  characters: plan.value?.characters.length ?? 0,
  entries: plan.value?.entries.filter(({ fields }) => fields.length > 0).length ?? 0,
}))
const isAsking = computed(() => tables.value.some(({ included, rivals }) => included && rivals.length > 0))
const isReady = computed(
  () =>
    state.value === 'current' &&
    !isAsking.value &&
    plan.value?.blockers.length === 0 &&
    counts.value.characters + counts.value.entries > 0,
)
const submitLabel = computed(() => {
  const { characters, entries } = counts.value
  if (characters > 0)
    return t(entries > 0 ? 'tables.submitBoth' : 'tables.submit', { count: characters, entries })
  return entries > 0 ? t('library.table.submit', { count: entries }) : t('roster.import')
})
const isText = computed(() => tables.value.some(({ grid }) => grid.passages))
/** A file's only table cannot be unticked. */
const isAlone = computed(() => tables.value.length < 2 && !tables.value[0]?.grid.hidden)
const games = computed(() => gamesWithTables().map((value) => ({ value, text: gameTitle(value) })))
/** Offered for a text file, even one that could not be read, which a wrong encoding may explain. */
const encodings = computed(() => {
  if (props.file.isPasted || (source.value && !source.value.text)) return []
  const read = source.value?.grids[0]?.encoding
  return [
    {
      value: undefined,
      text: t('tables.automatic') + (read && !encoding.value ? ` (${ENCODING_NAMES[read]})` : ''),
    },
    ...ENCODINGS.map((value) => ({ value, text: ENCODING_NAMES[value] })),
  ]
})

/** A sheet that is left out is not said to list anything: its kind is only the least bad guess. */
function titleOf({ grid, kind, included }: Table): string {
  const { label } = listingOf(props.target.listings, kind)
  return grid.sheet && !included ? grid.sheet : dotted([grid.sheet ?? [], label].flat())
}

async function importAll(): Promise<void> {
  if (busy.value) return
  busy.value = true
  const section = counts.value.characters === 0 && plan.value?.entries[0]?.entry.kind
  try {
    if (!(await submit())) return
    // A filter left on would hide those who just came in.
    listing.show()
    await router.push(section ? { name: 'library', params: { section } } : { name: 'roster' })
  } finally {
    busy.value = false
  }
}
</script>

<template>
  <div class="review" :class="{ text: isText }">
    <header class="row wrap">
      <h1 class="title truncate grow">{{ file.name }}</h1>
      <button class="button" @click="$emit('close')">{{ t('tables.startOver') }}</button>
      <button class="button primary" :disabled="!isReady" @click="importAll">{{ submitLabel }}</button>
    </header>
    <section class="settings stack" :aria-label="t('tables.columns')">
      <label ref="gameField" class="field">
        <span class="label">{{ t('tables.game') }}</span>
        <SelectField
          :model-value="target.game.id"
          :label="t('tables.game')"
          :choices="games"
          @update:model-value="campaigns.openGame"
        />
      </label>
      <label v-if="encodings.length > 0" class="field">
        <span class="label">{{ t('tables.encoding') }}</span>
        <SelectField v-model="encoding" :label="t('tables.encoding')" :choices="encodings" />
      </label>
      <div v-if="!isAlone" class="field" role="group" :aria-label="t('tables.toTake')">
        <span class="label">{{ t('tables.toTake') }}</span>
        <CheckField
          v-for="(table, index) in tables"
          :key="index"
          :model-value="table.included"
          :label="titleOf(table)"
          @update:model-value="(included) => replace(table, (now) => ({ ...now, included }))"
        />
      </div>
      <UnknownValues
        :unknowns="plan?.unknowns ?? []"
        :catalogue="target.catalogue"
        @mean="
          ({ table, column, value }, meant) =>
            replace(table, (now) => withMeaning(now, column.key, value, meant))
        "
      />
      <template v-for="(table, index) in tables" :key="index">
        <TableSettings
          v-if="table.included && !table.grid.passages"
          :table="table"
          :listings="target.listings"
          :title="isAlone ? undefined : titleOf(table)"
          @change="(next) => replace(table, () => next)"
        />
      </template>
    </section>
    <div class="result">
      <p v-if="likelierGame" class="notice">
        <span class="grow">{{ t('tables.otherGame', { game: gameTitle(likelierGame) }) }}</span>
        <button class="button compact" @click="campaigns.openGame(likelierGame)">
          {{ t('tables.switchGame') }}
        </button>
      </p>
      <FindingList
        class="danger"
        role="alert"
        :title="t('tables.unreadable')"
        :findings="failure ? [failure] : (plan?.blockers ?? [])"
      />
      <FindingList
        class="danger"
        role="alert"
        :title="t('tables.problems', { count: faulty.filter(({ row }) => !row.line.leftOut).length })"
        :findings="plan?.problems.slice(plan.blockers.length) ?? []"
      />
      <FindingList :title="t('tables.warnings', { count: warnings.length })" :findings="warnings" />
      <div class="row wrap small">
        <CheckField
          v-for="(table, index) in plan?.overstated"
          :key="index"
          :model-value="table.adjusts"
          :label="t('tables.adjust')"
          @update:model-value="(adjusts) => replace(table, (now) => ({ ...now, adjusts }))"
        />
        <CheckField
          v-if="faulty.length > 0 && !isText"
          v-model="faultyOnly"
          :label="t('tables.faultyOnly', { count: faulty.length })"
        />
        <span v-if="counts.entries > 0" class="muted">{{
          t('library.editsGoTo', { name: packs.receivingName })
        }}</span>
        <span v-else-if="plan?.entries.length" class="muted">{{ t('library.table.nothing') }}</span>
      </div>
      <PlannedBlocks v-if="isText && outcomes.length <= MOST_BLOCKS" :outcomes="outcomes" />
      <PlannedRows v-else-if="plan && outcomes.length > 0" :plan="plan" :outcomes="listed" />
      <EmptyState v-else-if="state === 'cancelled'" :text="t('tables.stopped')">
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
  .review.text {
    grid-template-columns: 230px minmax(0, 1fr);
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
.result > .row:empty {
  display: none;
}
</style>
