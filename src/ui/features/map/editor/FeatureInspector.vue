<script setup lang="ts">
import { ArrowDownToLine, ArrowUpToLine, Copy, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { msg, type MessageKey } from '@/core/i18n/message'
import { replaced } from '@/core/map/edit'
import { isArea, type Feature } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { t } from '@/ui/kit/i18n'
import IconButton from '@/ui/kit/IconButton.vue'
import TextField from '@/ui/kit/TextField.vue'
import type { Editor } from './editor'
import FeatureFields from './FeatureFields.vue'
import type { SelectionActions } from './selection-actions'

/** What is selected. Several features of one kind are changed together. */
const props = defineProps<{ editor: Editor; actions: SelectionActions; rules: MapRules }>()
defineEmits<{ named: [] }>()

const count = computed(() => props.editor.selected.length)
const alike = computed(() => {
  const [first, ...others] = props.editor.selected
  return others.every(({ kind }) => kind === first?.kind) ? first : undefined
})

function set(what: MessageKey, facts: Partial<Feature>): void {
  const { editor } = props
  const changed = editor.selected.map((it) => ({ ...it, ...facts }) as Feature)
  editor.change(msg(what), { features: replaced(editor.map.features, changed) })
}
</script>

<template>
  <div class="row snug">
    <h2 class="label accent grow">
      {{ alike && count === 1 ? t(`making.tool.${alike.kind}`) : t('making.selected', { count }) }}
    </h2>
    <IconButton :icon="Copy" :label="t('roster.duplicate')" @click="actions.duplicate" />
    <IconButton :icon="Trash2" :label="t('common.delete')" @click="actions.remove" />
  </div>
  <template v-if="alike">
    <label class="field">
      <span class="label">{{ t('making.name') }}</span>
      <TextField
        data-feature-name
        :model-value="alike.name"
        :label="t('making.name')"
        :required="alike.kind === 'label'"
        @update:model-value="set('making.name', { name: $event })"
        @keydown.enter="$emit('named')"
        @keydown.esc="$emit('named')"
      />
    </label>
    <FeatureFields :feature="alike" :rules="rules" @set="set" />
    <button v-if="alike.kind === 'door'" class="button compact" @click="actions.makeWindows">
      {{ t('making.makeWindow') }}
    </button>
    <div v-if="isArea(alike)" class="row wrap tight">
      <button class="button compact" @click="actions.restack('top')">
        <ArrowUpToLine />{{ t('making.to.top') }}
      </button>
      <button class="button compact" @click="actions.restack('bottom')">
        <ArrowDownToLine />{{ t('making.to.bottom') }}
      </button>
    </div>
  </template>
</template>
