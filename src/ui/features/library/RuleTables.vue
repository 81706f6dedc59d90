<script setup lang="ts">
import { computed, ref } from 'vue'
import { tablesOf } from '@/core/catalogue/layers'
import { labelled } from '@/core/i18n/message'
import type { TableFigure } from '@/core/explain/ruleset'
import { kindOfSource, SOURCE_KINDS, type SourceKind } from '@/core/explain/source'
import { fold, matcher } from '@/core/i18n/text'
import EmptyState from '@/ui/kit/EmptyState.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { choicesOf, say, t, tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { groupedBy } from '@/core/data/objects'
import { usePacks } from './packs'
import RevertButton from '@/ui/features/catalogue/RevertButton.vue'

const campaign = useCampaign()
const packs = usePacks()
const query = ref('')
const source = ref<SourceKind | null>(null)
/** The figure being typed stays listed, though its source no longer passes the filter. */
const editedKey = ref('')

const nameOf = (key: string): string => tBuilt(`${campaign.game.id}.table.${key}`)
const sources = computed(() => [
  { value: null, text: t('library.anySource') },
  ...choicesOf(SOURCE_KINDS, 'source'),
])
const originals = computed(() =>
  tablesOf(packs.stack.flatMap(([id, pack]) => (id === packs.receiving?.id ? [] : pack))),
)

const tables = computed(() => {
  const matches = matcher(query.value)
  const lines = Object.entries(campaign.game.tableRanges).flatMap(([key, range]) => {
    const [table = ''] = key.split('.')
    const figure = campaign.current.ruleset.tables[key]
    if (!figure || !matches(fold(`${nameOf(table)} ${nameOf(key)}`))) return []
    if (source.value && kindOfSource(figure.source) !== source.value && key !== editedKey.value) return []
    return [{ key, table, range, figure, original: changedFrom(key, figure) }]
  })
  return groupedBy(lines, ({ table }) => table)
})

function changedFrom(key: string, { value }: TableFigure): number | undefined {
  const original = originals.value[key]?.value
  return original === value ? undefined : original
}

function set(key: string, value: number): void {
  packs.setFigure(labelled(nameOf(key), value), key, value === originals.value[key]?.value ? null : value)
}
</script>

<template>
  <div class="page stack">
    <div class="row wrap">
      <h1 class="title">{{ t('library.tables') }}</h1>
      <SearchField v-model="query" :label="t('library.tables.search')" />
      <SelectField v-model="source" class="fitted" :label="t('library.source')" :choices="sources" />
    </div>
    <p class="muted small">
      {{ t('library.tables.about') }} {{ t('library.editsGoTo', { name: packs.receivingName }) }}
    </p>
    <div class="tables">
      <PanelBox v-for="[id, lines] in tables" :key="id" :title="nameOf(id)">
        <ul class="lines">
          <li v-for="{ key, range, figure, original } in lines" :key="key" class="row">
            <span class="grow">{{ nameOf(key) }}</span>
            <RevertButton
              v-if="original !== undefined"
              :name="nameOf(key)"
              :original="say(original)"
              @click="set(key, original)"
            />
            <SourceBadge :source="figure.source" />
            <NumberField
              v-bind="range"
              :model-value="figure.value"
              :label="nameOf(key)"
              @focus="editedKey = key"
              @blur="editedKey = ''"
              @update:model-value="set(key, $event)"
            />
          </li>
        </ul>
      </PanelBox>
    </div>
    <EmptyState v-if="tables.size === 0" :text="t('common.noMatch')" />
  </div>
</template>

<style scoped>
.tables {
  columns: 360px;
  column-gap: var(--space-5);
  font-size: var(--text-3);
}
.tables > * {
  margin-bottom: var(--space-5);
  break-inside: avoid;
}
</style>
