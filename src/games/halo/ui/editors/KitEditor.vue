<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import type { Copy } from '@/core/catalogue/entry'
import { ITEM_KINDS, QUANTITY_RANGE, type Kit } from '@/games/halo/rules/entries'
import EntryPicker from '@/ui/features/catalogue/EntryPicker.vue'
import { entryName } from '@/ui/features/catalogue/field-text'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { t } from '@/ui/kit/i18n'

defineProps<{ label: string }>()
const kit = defineModel<Kit>({ required: true })
const picking = ref(false)

function add({ entry }: Copy): void {
  kit.value = [...kit.value, { id: entry.id, quantity: 1 }]
  picking.value = false
}
</script>

<template>
  <div class="stack tight" role="group" :aria-label="label">
    <div v-for="(line, index) in kit" :key="index" class="row">
      <NumberField
        v-bind="QUANTITY_RANGE"
        :model-value="line.quantity"
        :label="t('halo.quantityOf', { name: entryName(line.id) })"
        @update:model-value="kit = kit.with(index, { ...line, quantity: $event })"
      />
      <span class="grow">
        {{ entryName(line.id) }}
        <span v-if="line.on" class="muted small">{{
          t('halo.mountedOn', { weapon: entryName(line.on) })
        }}</span>
      </span>
      <IconButton
        :icon="Trash2"
        :label="t('common.remove', { name: entryName(line.id) })"
        @click="kit = kit.toSpliced(index, 1)"
      />
    </div>
    <div>
      <button type="button" class="button compact" @click="picking = true">
        <Plus />{{ t('common.add') }}
      </button>
    </div>
    <EntryPicker
      v-if="picking"
      :title="label"
      :kinds="ITEM_KINDS"
      catalogue-only
      @pick="add"
      @close="picking = false"
    />
  </div>
</template>
