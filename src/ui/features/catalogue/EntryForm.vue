<script setup lang="ts">
import { CITATION_FIELDS } from '@/core/catalogue/citation'
import { valueOf, type Entry } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import type { Text } from '@/core/i18n/text'
import { say } from '@/ui/kit/i18n'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { fieldName, fieldText } from './field-text'
import FieldControl from './FieldControl.vue'
import RevertButton from './RevertButton.vue'

const props = defineProps<{
  entry: Entry
  /** What the entry was made from, and the fields that can be given back to it. */
  original?: Entry
  edited?: readonly string[]
}>()
const emit = defineEmits<{ change: [field: string, value: unknown]; revert: [field: string] }>()

const campaign = useCampaign()
const isWords = ({ name }: Field): boolean => name === 'name' || name === 'description'
const isWide = (field: Field): boolean =>
  isWords(field) || ['choices', 'references', 'custom'].includes(field.type)

/** Typing the original's words gives them back in both languages. */
function change({ name, type }: Field, value: unknown): void {
  const words = props.original && type === 'text' ? (valueOf(props.original, name) as Text) : undefined
  emit('change', name, words !== undefined && say(words) === value ? words : value)
}
</script>

<template>
  <div class="form">
    <div
      v-for="field in campaign.ui.entries.fields(entry)"
      :key="field.name"
      class="field"
      :class="{ wide: isWide(field) }"
    >
      <div class="heading row baseline">
        <span class="muted small grow">{{ fieldName(field.name) }}</span>
        <RevertButton
          v-if="original && edited?.includes(field.name)"
          :name="fieldName(field.name)"
          :original="fieldText(original, field)"
          @click="emit('revert', field.name)"
        />
        <SourceBadge
          v-if="!isWords(field) && !CITATION_FIELDS.includes(field.name)"
          :source="campaign.ui.entries.sourceOf(entry, field.name)"
        />
      </div>
      <FieldControl :field="field" :value="valueOf(entry, field.name)" @change="change(field, $event)" />
    </div>
  </div>
</template>

<style scoped>
.field {
  align-content: end;
}
.field:not(.wide) {
  --width: 100%;
}
.heading {
  justify-content: space-between;
}
</style>
