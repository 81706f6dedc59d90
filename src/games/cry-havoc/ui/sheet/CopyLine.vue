<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { findCopy, removeCopy, type CopyKey } from '@/games/cry-havoc/rules/copies'
import type { CryHavocEntry } from '@/games/cry-havoc/rules/entries'
import CopyForm from '@/ui/features/catalogue/CopyForm.vue'
import { kindName } from '@/ui/features/catalogue/field-text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import { useFigure } from './use-figure'

/** A weapon, mount or animal of the open figure. Its name opens the figure's own copy. */
const props = defineProps<{ copyKey: CopyKey; entry: CryHavocEntry; details: Label[] }>()

const { sheet, change, setField } = useFigure()
const editing = ref(false)
const copy = computed(() => findCopy(sheet.value, props.copyKey))

function remove(): void {
  const label = msg('history.removed', { name: props.entry.name })
  change(label, removeCopy(sheet.value, props.copyKey), { offerUndo: true })
}
</script>

<template>
  <li class="row">
    <div class="grow">
      <button class="link strong" @click="editing = true">{{ say(entry.name) }}</button>
      <p class="muted small">{{ dotted(details) }}</p>
    </div>
    <slot />
    <IconButton :icon="Trash2" :label="t('common.remove', { name: entry.name })" @click="remove" />
    <AppDialog
      v-if="editing"
      :title="kindName(entry.kind)"
      :width="680"
      :submit-label="t('common.done')"
      @submit="editing = false"
      @close="editing = false"
    >
      <CopyForm v-if="copy" :copy="copy" @change="(field, value) => setField(field, value, copyKey)" />
      <template #footer
        ><span class="grow muted small">{{ t('cry-havoc.sheet.copyOnly') }}</span></template
      >
    </AppDialog>
  </li>
</template>
