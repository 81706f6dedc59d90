<script setup lang="ts">
import { computed } from 'vue'
import type { Change } from '@/core/character/changes'
import { t } from '@/ui/kit/i18n'
import ChangeLine from './ChangeLine.vue'

const props = defineProps<{ changes: readonly Change[] }>()
/** The ids of the ticked changes. Without it there are no tick boxes. */
const ticked = defineModel<string[]>('ticked')

const all = computed({
  get: () => props.changes.every(({ id }) => ticked.value?.includes(id)),
  set: (tick) => (ticked.value = tick ? props.changes.map(({ id }) => id) : []),
})
</script>

<template>
  <ul class="lines">
    <li v-if="ticked && changes.length > 1">
      <label class="row topmost">
        <input v-model="all" type="checkbox" :indeterminate="!all && ticked.length > 0" />
        <span class="muted">{{ t('change.all', { count: changes.length }) }}</span>
      </label>
    </li>
    <li v-for="{ id, lines } in changes" :key="id">
      <component :is="ticked ? 'label' : 'div'" class="row topmost">
        <input v-if="ticked" v-model="ticked" type="checkbox" :value="id" />
        <span class="stack tight grow">
          <ChangeLine v-for="(line, index) in lines" :key="index" :line="line" />
        </span>
      </component>
    </li>
  </ul>
</template>

<style scoped>
label {
  cursor: pointer;
}
input {
  flex: none;
  margin-top: 4px;
}
</style>
