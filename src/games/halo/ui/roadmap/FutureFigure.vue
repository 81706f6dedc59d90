<script setup lang="ts">
import type { Evolution } from '@/games/halo/rules/roadmap/figures'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { say, signed } from '@/ui/kit/i18n'
import ChangedValue from './ChangedValue.vue'

const props = defineProps<{ figure: Evolution }>()
const word = (value: number): string => (props.figure.shown.signed ? signed(value) : say(value))
</script>

<template>
  <ChangedValue
    :was="word(figure.was)"
    :now="word(figure.shown.value)"
    :worse="figure.shown.value < figure.was"
  >
    <ExplainedNumber :explained="figure.shown" :modifier="figure.shown.signed" :unit="figure.unit" />
  </ChangedValue>
</template>
