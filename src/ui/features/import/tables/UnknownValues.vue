<script setup lang="ts">
import { computed } from 'vue'
import { listedOfKind, type Catalogue } from '@/core/catalogue/pack'
import type { Unknown } from '@/formats/table/rows'
import { shown } from '@/formats/table/spreadsheet/cells'
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'
import { say, sortedBy, t } from '@/ui/kit/i18n'

const SHOWN = 40

const props = defineProps<{ unknowns: Unknown[]; catalogue: Catalogue }>()
defineEmits<{ mean: [unknown: Unknown, meant: string] }>()

// In a steady order, so that none moves when it is given a meaning.
const listed = computed(() => sortedBy(props.unknowns.slice(0, SHOWN), ({ value }) => value))

function choicesFor({ value, guess, column: { names = [], choices } }: Unknown): Choice<string>[] {
  const entries = listedOfKind(props.catalogue, ...names).map(({ entry }) => ({
    value: entry.id,
    label: entry.name,
  }))
  return [
    { value, text: guess ? t('tables.guessed', { meaning: guess }) : t('tables.asWritten') },
    ...(choices ?? sortedBy(entries, ({ label }) => label)).map((it) => ({
      value: it.value,
      text: say(it.label),
    })),
  ]
}
</script>

<template>
  <section v-if="listed.length > 0" class="field" :aria-label="t('tables.unknowns')">
    <h2 class="label">{{ t('tables.unknowns') }}</h2>
    <ul class="lines">
      <li v-for="(unknown, index) in listed" :key="index">
        <span class="truncate strong" :title="unknown.value">{{ shown(unknown.value) }}</span>
        <SelectField
          :model-value="unknown.table.meant[unknown.column.key]?.[unknown.value] ?? unknown.value"
          :label="t('tables.meaningOf', { value: shown(unknown.value) })"
          :choices="choicesFor(unknown)"
          @update:model-value="$emit('mean', unknown, $event)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(115px, 1fr));
  align-items: center;
  gap: var(--space-1) var(--space-3);
  padding-block: 3px;
  font-size: var(--text-2);
}
</style>
