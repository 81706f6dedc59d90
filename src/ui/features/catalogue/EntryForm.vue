<script setup lang="ts">
import { valueOf, type Entry } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { fieldName } from './field-text'
import FieldControl from './FieldControl.vue'

defineProps<{ entry: Entry }>()
defineEmits<{ change: [field: string, value: unknown] }>()
defineSlots<{ beside?(props: { field: Field }): unknown }>()

const campaign = useCampaign()
const isWords = ({ name }: Field): boolean => name === 'name' || name === 'description'
const isWide = (field: Field): boolean =>
  isWords(field) || ['choices', 'references', 'custom'].includes(field.type)
</script>

<template>
  <div class="form">
    <div
      v-for="field in campaign.ui.entries.fields(entry)"
      :key="field.name"
      class="field"
      :class="{ wide: isWide(field) }"
    >
      <div class="heading row">
        <span class="muted small grow">{{ fieldName(field.name) }}</span>
        <slot name="beside" :field="field" />
        <SourceBadge v-if="!isWords(field)" :source="campaign.ui.entries.sourceOf(entry, field.name)" />
      </div>
      <FieldControl
        :field="field"
        :value="valueOf(entry, field.name)"
        @change="$emit('change', field.name, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.form {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--field-width, 175px), 1fr));
  gap: var(--space-4) var(--space-5);
}
.field {
  align-content: end;
}
.field:not(.wide) {
  --width: 100%;
}
.heading {
  align-items: baseline;
  justify-content: space-between;
}
.wide {
  grid-column: 1 / -1;
}
</style>
