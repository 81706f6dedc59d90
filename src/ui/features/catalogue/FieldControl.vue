<script setup lang="ts">
import { computed } from 'vue'
import { MAX_DESCRIPTION_LENGTH, type Field } from '@/core/catalogue/fields'
import { MAX_NAME_LENGTH, type Text } from '@/core/i18n/text'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import TextField from '@/ui/kit/TextField.vue'
import ToggleGroup from '@/ui/kit/ToggleGroup.vue'
import { say, t, tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { fieldName } from './field-text'
import ReferenceList from './ReferenceList.vue'

const props = defineProps<{ field: Field; value: unknown }>()
const emit = defineEmits<{ change: [value: unknown] }>()

const campaign = useCampaign()
const label = computed(() => fieldName(props.field.name))
const list = computed(() => [props.value ?? []].flat().map(String))
const choices = computed(() => {
  const { field } = props
  return 'values' in field
    ? field.values.map((value) => ({ value, text: tBuilt(`${field.set}.${value}`) }))
    : []
})
const change = (value: unknown): void => emit('change', value)
const shared = computed(() => ({ label: label.value, 'onUpdate:modelValue': change }))
</script>

<template>
  <NumberField
    v-if="field.type === 'number'"
    :model-value="Number(value)"
    v-bind="shared"
    :min="field.min"
    :max="field.max"
    :decimals="field.decimals"
  />
  <TextField
    v-else-if="field.type === 'text'"
    :model-value="say(value as Text)"
    v-bind="shared"
    :multiline="field.long"
    :required="field.name === 'name'"
    :autofocus="field.name === 'name'"
    :max-length="field.long ? MAX_DESCRIPTION_LENGTH : MAX_NAME_LENGTH"
  />
  <label v-else-if="field.type === 'flag'" class="check">
    <input type="checkbox" :checked="value === true" :aria-label="label" @change="change(!value)" />
    {{ t(value ? 'common.yes' : 'common.no') }}
  </label>
  <SelectField
    v-else-if="field.type === 'choice'"
    :model-value="String(value)"
    v-bind="shared"
    :choices="choices"
  />
  <ToggleGroup
    v-else-if="field.type === 'choices'"
    :model-value="list"
    v-bind="shared"
    :choices="choices"
    :required="field.required"
  />
  <ReferenceList
    v-else-if="field.type === 'reference' || field.type === 'references'"
    :model-value="list"
    :label="label"
    :kind="field.kind"
    :single="field.type === 'reference'"
    @update:model-value="change(field.type === 'reference' ? ($event[0] ?? null) : $event)"
  />
  <component
    :is="campaign.ui.entries.editors[field.editor]"
    v-else-if="field.type === 'custom'"
    :model-value="value"
    v-bind="shared"
  />
</template>

<style scoped>
/* As tall as an input, so that the headings of a row line up. */
.check {
  min-height: 30px;
}
</style>
