<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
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
    /** Gives the reason against a text, if there is one. */
    objection?: (text: string) => string | undefined
  }>(),
  { maxLength: MAX_NAME_LENGTH, objection: undefined },
)
const emit = defineEmits<{ 'update:modelValue': [value: string] }>()

const control = useTemplateRef<HTMLElement>('control')
/** Text that cannot be kept as it is. It stays in the field, so that nothing pasted is cut short unseen. */
const refused = ref<string | null>(null)
let burst = newId()
let lastInputAt = 0

function problemWith(text: string): string | undefined {
  if (props.required && text.trim() === '') return t('field.required')
  return text.length > props.maxLength
    ? t('field.tooLong', { max: props.maxLength })
    : props.objection?.(text)
}

const problem = computed(() => (refused.value === null ? undefined : problemWith(refused.value)))

function onInput({ target, timeStamp }: Event): void {
  const { value } = target as HTMLInputElement
  const fits = !problemWith(value)
  // A line of spaces would pass for a name.
  const text = props.multiline || value.trim() !== '' ? value : ''
  refused.value = fits ? null : value
  if (timeStamp - lastInputAt > PAUSE_MS) burst = newId()
  lastInputAt = timeStamp
  if (fits) whileTyping(burst, () => emit('update:modelValue', text))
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
  <FloatingNote v-if="problem" :anchor="control" class="bad" role="alert">
    {{ problem }}
  </FloatingNote>
</template>
