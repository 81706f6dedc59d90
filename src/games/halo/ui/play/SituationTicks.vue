<script setup lang="ts">
import { computed } from 'vue'
import type { Term } from '@/core/explain/explained'
import { say, signed } from '@/ui/kit/i18n'
import { situationKey } from './situation'

/** A tick box for each term that counts only in some situation. */
const props = defineProps<{
  terms: readonly Term[]
  /** What they change, if it is not the roll. */ of?: string
}>()
const ticked = defineModel<string[]>({ required: true })
const situational = computed(() => props.terms.filter((term) => term.situational))
</script>

<template>
  <div v-if="situational.length > 0" class="ticks">
    <label v-for="(term, index) in situational" :key="index" class="check small">
      <input v-model="ticked" type="checkbox" :value="situationKey(term)" />
      <span>
        <span v-if="term.amount !== 0" class="strong">{{ of }} {{ signed(term.amount) }}</span>
        {{ say(term.ignored ?? '') }}
        <span class="muted">({{ say(term.label) }})</span>
      </span>
    </label>
  </div>
</template>

<style scoped>
.ticks {
  display: grid;
}
</style>
