<script setup lang="ts">
import { computed } from 'vue'
import { resultsIn, type Result, type ResultTable } from '@/games/cry-havoc/rules/fight/results'
import { words } from '@/games/cry-havoc/rules/fight/words'
import SelectField from '@/ui/kit/SelectField.vue'
import { w } from './wording'

/** For a table that keeps its own result sheet: the app gives the column and the modifier, and takes the result. */
const props = defineProps<{ table: ResultTable }>()
const read = defineModel<Result | null>({ required: true })
const choices = computed(() => [
  { value: null, text: w('screen.appTable') },
  ...resultsIn(props.table).map((value) => ({
    value,
    text: w('screen.mySheet', { result: words(`result.${value}`) }),
  })),
])
</script>

<template>
  <SelectField
    v-model="read"
    class="read"
    :label="w('screen.read')"
    :title="w('screen.read')"
    :choices="choices"
  />
</template>

<style scoped>
.read {
  flex: 1 1 130px;
  width: 130px;
  max-width: 280px;
  margin-left: auto;
}
</style>
