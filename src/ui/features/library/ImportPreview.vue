<script setup lang="ts">
import { computed, ref } from 'vue'
import { fieldsOfKind, kindLabel } from '@/formats/table/catalogue-columns'
import {
  kindsSimplestFirst,
  planCatalogueImport,
  type CatalogueImport,
  type ImportedRow,
} from '@/formats/table/catalogue-import'
import { reasonOf } from '@/formats/problems'
import type { Grid } from '@/formats/table/spreadsheet/grid'
import { withEntries } from '@/core/catalogue/layers'
import { msg } from '@/core/i18n/message'
import { fieldName, fieldText } from '@/ui/features/catalogue/field-text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { usePacks } from './packs'

const SHOWN = 100

const props = defineProps<{ name: string; grids: Grid[]; likelyKind: string }>()
const emit = defineEmits<{ close: []; done: [kind: string] }>()

const campaign = useCampaign()
const packs = usePacks()
const chosenKind = ref<string | null>(null)

const plan = computed((): CatalogueImport => {
  const { game, catalogue } = campaign
  const kinds = chosenKind.value ? [chosenKind.value] : [props.likelyKind, ...kindsSimplestFirst(game)]
  try {
    return planCatalogueImport(props.grids, { game, catalogue, newId, kinds })
  } catch (error) {
    return { rows: [], kinds: [], warnings: [], problems: [reasonOf(error)] }
  }
})
const changes = computed(() => plan.value.rows.filter(({ fields }) => fields.length > 0))
const tally = computed(() => {
  const corrected = changes.value.filter(({ before }) => before).length
  return {
    corrected,
    added: changes.value.length - corrected,
    same: plan.value.rows.length - changes.value.length,
  }
})
const isSound = computed(() => plan.value.problems.length === 0)
const kinds = computed(() =>
  Object.keys(campaign.game.entryKinds.schemas).map((value) => ({
    value,
    text: say(kindLabel(campaign.game, value)),
  })),
)

function figuresOf({ entry, before, fields }: ImportedRow): { name: string; was?: string; now: string }[] {
  return fieldsOfKind(campaign.game, entry.kind)
    .filter(({ name }) => fields.includes(name) && (before || name !== 'name'))
    .map((field) => ({
      name: field.name,
      was: before && fieldText(before, field),
      now: fieldText(entry, field),
    }))
    .filter(({ was, now }) => was || now)
}

function submit(): void {
  const entries = changes.value.map(({ entry }) => entry)
  const label = msg('library.table.done', { count: entries.length, name: props.name })
  packs.editOwn(label, (pack) => withEntries(pack, entries), true)
  emit('done', entries[0]?.kind ?? props.likelyKind)
}
</script>

<template>
  <AppDialog
    :title="t('library.table.title', { name })"
    :width="820"
    :submit-label="
      isSound && changes.length > 0 ? t('library.table.submit', { count: changes.length }) : undefined
    "
    @submit="submit"
    @close="emit('close')"
  >
    <div class="row wrap">
      <label v-if="plan.kinds.length === 1" class="row kind">
        <span class="muted">{{ t('library.table.readAs') }}</span>
        <SelectField
          :model-value="plan.kinds[0]"
          :label="t('library.table.readAs')"
          :choices="kinds"
          @update:model-value="chosenKind = $event ?? null"
        />
      </label>
      <span v-if="isSound" class="strong">{{ t('library.table.tally', tally) }}</span>
    </div>
    <template v-for="(findings, tone) in { danger: plan.problems, warning: plan.warnings }" :key="tone">
      <ul v-if="findings.length > 0" class="notice" :class="tone">
        <li v-if="tone === 'danger'" class="strong">
          {{ t('library.table.refused', { count: findings.length }) }}
        </li>
        <li v-for="(finding, index) in findings.slice(0, SHOWN)" :key="index">{{ say(finding) }}</li>
        <li v-if="findings.length > SHOWN">{{ t('explain.more', { count: findings.length - SHOWN }) }}</li>
      </ul>
    </template>
    <ul v-if="isSound" class="lines" tabindex="0">
      <li v-for="row in changes.slice(0, SHOWN)" :key="row.entry.id">
        <p class="row">
          <span class="strong">{{ say(row.entry.name) }}</span>
          <span class="tag" :class="row.before ? 'warn' : 'good'">{{
            t(row.before ? 'library.table.corrected' : 'library.table.added')
          }}</span>
        </p>
        <p class="figures-read row wrap small">
          <span v-for="{ name: field, was, now } in figuresOf(row)" :key="field">
            <span class="muted">{{ fieldName(field) }}</span>
            {{ was === undefined ? now : `${was || '—'} → ${now || '—'}` }}
          </span>
        </p>
      </li>
      <li v-if="changes.length > SHOWN" class="muted">
        {{ t('explain.more', { count: changes.length - SHOWN }) }}
      </li>
      <li v-if="changes.length === 0" class="muted">{{ t('library.table.nothing') }}</li>
    </ul>
    <template #footer>
      <span class="grow muted small">{{ t('library.editsGoTo', { name: packs.receivingName }) }}</span>
    </template>
  </AppDialog>
</template>

<style scoped>
.kind {
  margin-right: auto;
  white-space: nowrap;
}
.notice {
  display: grid;
  gap: var(--space-1);
}
.notice li::first-letter {
  text-transform: uppercase;
}
.figures-read {
  gap: 0 var(--space-5);
  margin-top: 2px;
}
</style>
