<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { clamp } from 'es-toolkit/math'
import { computed, defineAsyncComponent, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { readNumber } from '@/formats/table/number-text'
import type { Message } from '@/core/i18n/message'
import { language, say, signed, t } from './i18n'
import { newId } from './ids'
import { whileTyping } from './typing'

const FloatingNote = defineAsyncComponent(() => import('./FloatingNote.vue'))

const LINGER_MS = 4000

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  /** Null for a figure that has not been given yet. */
  modelValue: number | null
  label: string
  min: number
  max: number
  decimals?: boolean
  /** Reads as a modifier, such as +4. */
  withSign?: boolean
  /** Takes the value on Enter or on leaving, for a figure whose passing values would have consequences. */
  lazy?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: number] }>()

const input = useTemplateRef('input')
const problemId = useId()
const typed = ref<string | null>(null)
const problem = shallowRef<Message | null>(null)
let burst = newId()
let lastGood = props.modelValue
let sent = props.modelValue
const linger = useTimeoutFn(() => (problem.value = null), LINGER_MS, { immediate: false })

const text = computed(() => {
  if (typed.value !== null || props.modelValue === null) return typed.value ?? ''
  if (props.withSign) return signed(props.modelValue)
  return String(props.modelValue).replace('.', language.value === 'fr' ? ',' : '.')
})

function begin(): void {
  burst = newId()
  lastGood = sent = props.modelValue
  typed.value = problem.value = null
}

function send(value: number | null): void {
  if (value === sent || value === null) return
  sent = value
  whileTyping(burst, () => emit('update:modelValue', value))
}

function onInput(event: Event): void {
  linger.stop()
  typed.value = (event.target as HTMLInputElement).value
  const read = readNumber(typed.value, props)
  const justBegun = /^\s*[+\-−]?$/.test(typed.value)
  problem.value = typeof read === 'number' || justBegun ? null : read
  // "150" passes through 1 and 15, which the user never meant: a bad entry goes back to where it started.
  if (!props.lazy) send(typeof read === 'number' ? read : lastGood)
}

function finish(): void {
  if (typed.value === null) return
  const read = readNumber(typed.value, props)
  if (typeof read === 'number') send(read)
  const kept = typeof read === 'number' ? read : lastGood
  burst = newId()
  lastGood = sent = kept
  typed.value = null
  problem.value = typeof read === 'number' ? null : read
  linger.start()
}

function onEnter(event: KeyboardEvent): void {
  finish()
  // A form must not go ahead with a value other than the one typed.
  if (problem.value) event.preventDefault()
}

function nudge(step: number): void {
  const value = clamp(Math.round(((props.modelValue ?? 0) + step) * 1000) / 1000, props.min, props.max)
  typed.value = problem.value = null
  send(value)
  lastGood = value
}

function giveUp(event: KeyboardEvent): void {
  if (typed.value === null) return
  event.stopPropagation()
  send(lastGood)
  begin()
}

function discard(event: Event): void {
  if (typed.value === null || readNumber(typed.value, props) === props.modelValue) return
  event.preventDefault()
  begin()
}

// A change from elsewhere, such as an undo, replaces what is being typed.
watch(
  () => props.modelValue,
  (value) => value !== sent && begin(),
)
</script>

<template>
  <input
    ref="input"
    v-bind="$attrs"
    class="input number"
    :value="text"
    :inputmode="decimals ? 'decimal' : 'numeric'"
    autocomplete="off"
    data-app-undo
    :aria-label="label"
    :aria-invalid="problem !== null"
    :aria-describedby="problem ? problemId : undefined"
    @focus="(begin(), input?.select())"
    @input="onInput"
    @blur="finish"
    @discard="discard"
    @keydown.enter="onEnter"
    @keydown.esc="giveUp"
    @keydown.up.prevent="nudge(1)"
    @keydown.down.prevent="nudge(-1)"
  />
  <FloatingNote v-if="problem" :id="problemId" :anchor="input" role="alert">
    <span class="bad">{{ say(problem) }}</span>
    {{ modelValue === null ? '' : t('field.kept', { value: modelValue }) }}
  </FloatingNote>
</template>

<style scoped>
.number {
  flex: none;
  width: var(--width, 58px);
  padding-inline: 2px;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
</style>
