<script setup lang="ts">
import { Copy, Eye, EyeOff, RotateCcw, Trash2, X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Listed } from '@/core/catalogue/entry'
import { differingFields } from '@/core/catalogue/layers'
import EntryForm from '@/ui/features/catalogue/EntryForm.vue'
import { kindName } from '@/ui/features/catalogue/field-text'
import IconButton from '@/ui/kit/IconButton.vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useEntryEdits } from './entry-edits'
import { useHiding } from './hiding'
import { usePacks } from './packs'

const props = defineProps<{ listed: Listed }>()
const emit = defineEmits<{ close: []; duplicated: [id: string] }>()

const campaign = useCampaign()
const packs = usePacks()
const edits = useEntryEdits()
const hiding = useHiding()
const form = useTemplateRef('form')

const entry = computed(() => props.listed.entry)
const packName = computed(() => packs.stack.find(([id]) => id === props.listed.packId)?.[1].name ?? '')
const original = computed(() => edits.originalOf(props.listed))
const changed = computed(() => (original.value ? differingFields(entry.value, original.value) : []))
const remarks = computed(() => campaign.ui.entries.remarks?.(entry.value, campaign.catalogue) ?? [])

function focus(): void {
  const name = form.value?.querySelector('input')
  name?.focus()
  name?.select()
}

function remove(): void {
  edits.remove(props.listed)
  emit('close')
}

defineExpose({ focus })
</script>

<template>
  <section class="pane" :aria-label="say(entry.name)" @keydown.esc="emit('close')">
    <header class="snug row">
      <div class="grow">
        <p class="label truncate">{{ dotted([kindName(entry.kind), packName]) }}</p>
        <h2 class="numeral truncate">{{ say(entry.name) }}</h2>
      </div>
      <IconButton
        v-if="original"
        :icon="RotateCcw"
        :label="t('library.revert')"
        @click="edits.remove(listed)"
      />
      <IconButton
        :icon="listed.hidden ? Eye : EyeOff"
        :label="t(listed.hidden ? 'library.show.entry' : 'library.hide.entry')"
        @click="hiding.setEntry(listed, !listed.hidden)"
      />
      <IconButton
        :icon="Copy"
        :label="t('library.duplicate')"
        @click="emit('duplicated', edits.duplicate(entry))"
      />
      <IconButton v-if="edits.canDelete(listed)" :icon="Trash2" :label="t('common.delete')" @click="remove" />
      <IconButton :icon="X" :label="t('common.close')" @click="emit('close')" />
    </header>
    <div ref="form" class="fields scrolls">
      <p v-if="listed.hidden" class="notice calm">{{ t('library.hide.notice') }}</p>
      <p v-for="(remark, index) in remarks" :key="index" class="notice" role="status">{{ say(remark) }}</p>
      <EntryForm
        :entry="entry"
        :original="original"
        :edited="changed"
        @change="(field, value) => edits.change(listed, field, value)"
        @revert="edits.revertField(listed, $event)"
      />
    </div>
    <footer class="muted small">{{ t('library.editsGoTo', { name: packs.receivingName }) }}</footer>
  </section>
</template>

<style scoped>
.pane {
  --field-width: 135px;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  border-left: 1px solid var(--line);
  background: var(--panel);
}
header {
  padding: 12px 10px 10px 14px;
  border-bottom: 1px solid var(--line);
}
.fields {
  padding: 12px 14px;
}
.notice {
  position: sticky;
  top: 0;
  z-index: 1;
  margin-bottom: var(--space-5);
  background: var(--raised);
}
footer {
  padding: 7px 14px;
  border-top: 1px solid var(--line);
}
</style>
