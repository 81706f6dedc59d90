<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { ref } from 'vue'
import type { Copy } from '@/core/catalogue/entry'
import { t } from '@/ui/kit/i18n'
import EntryPicker from './EntryPicker.vue'
import { entryName } from './field-text'

const props = defineProps<{ label: string; kind: string; single?: boolean }>()
const ids = defineModel<string[]>({ required: true })
const picking = ref(false)

function add({ entry }: Copy): void {
  ids.value = props.single ? [entry.id] : [...new Set([...ids.value, entry.id])]
  picking.value = false
}
</script>

<template>
  <div class="row wrap" role="group" :aria-label="label">
    <button
      v-for="id in ids"
      :key="id"
      type="button"
      class="button compact"
      :aria-label="t('common.remove', { name: entryName(id) })"
      @click="ids = ids.filter((other) => other !== id)"
    >
      {{ entryName(id) }}<X />
    </button>
    <button type="button" class="button compact quiet" @click="picking = true">
      <Plus />{{ t(single ? 'common.choose' : 'common.add') }}
    </button>
    <EntryPicker
      v-if="picking"
      :title="label"
      :kinds="[kind]"
      :owned="ids"
      catalogue-only
      @pick="add"
      @close="picking = false"
    />
  </div>
</template>
