<script setup lang="ts">
import { StepForward } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useGoOnKey } from './go-on'

/** Ends a turn or a phase. `keyed` follows `pass` when the shortcut did it. */
defineProps<{ label: string }>()
const emit = defineEmits<{ pass: []; keyed: [] }>()

const button = useTemplateRef('button')
defineExpose({ focus: () => button.value?.focus() })

const shortcut = useGoOnKey(() => {
  emit('pass')
  emit('keyed')
})
</script>

<template>
  <button ref="button" class="button" v-bind="shortcut()" @click="emit('pass')">
    <StepForward />{{ label }}
  </button>
</template>
