<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { t } from './i18n'
import { newId } from './ids'
import { whileTyping } from './typing'
import FloatingNote from './FloatingNote.vue'

/** A pause this long starts a new undo step. */
const PAUSE_MS = 2000

defineOptions({ inheritAttrs: false })
const props = withDefaults(
  defineProps<{
    modelValue: string
    label: string
    multiline?: boolean
    required?: boolean
    maxLength?: number
  }>(),
  { maxLength: MAX_NAME_LENGTH },
)
const emit = defineEmits<{ 'update:modelValue': [value: string] }>()

const control = useTemplateRef<HTMLElement>('control')
/** Text that cannot be kept as it is. It stays in the field, so that nothing pasted is cut short unseen. */
const refused = ref<string | null>(null)
let burst = newId()
let lastInputAt = 0

function onInput({ target, timeStamp }: Event): void {
  const { value } = target as HTMLInputElement
  const fits = value.length <= props.maxLength && !(props.required && value.trim() === '')
  refused.value = fits ? null : value
  if (timeStamp - lastInputAt > PAUSE_MS) burst = newId()
  lastInputAt = timeStamp
  if (fits) whileTyping(burst, () => emit('update:modelValue', value))
}

function onBlur(): void {
  burst = newId()
  if (refused.value?.trim() === '') refused.value = null
}

function discard(event: Event): void {
  if (refused.value !== null) event.preventDefault()
  refused.value = null
}

// A change from elsewhere, such as an undo, replaces refused text.
watch(
  () => props.modelValue,
  () => (refused.value = null),
)
</script>

<template>
  <component
    :is="multiline ? 'textarea' : 'input'"
    ref="control"
    v-bind="$attrs"
    class="input"
    :value="refused ?? modelValue"
    autocomplete="off"
    data-app-undo
    :aria-label="label"
    :aria-invalid="refused !== null"
    @input="onInput"
    @blur="onBlur"
    @discard="discard"
  />
  <FloatingNote v-if="refused !== null" :anchor="control" class="bad" role="alert">
    {{ refused.trim() === '' ? t('field.required') : t('field.tooLong', { max: maxLength }) }}
  </FloatingNote>
</template>
