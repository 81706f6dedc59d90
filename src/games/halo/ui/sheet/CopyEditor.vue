<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { msg } from '@/core/i18n/message'
import { removeCopy } from '@/games/halo/rules/build'
import { editField, findCopy, type CopyKey } from '@/games/halo/rules/copies'
import EntryForm from '@/ui/features/catalogue/EntryForm.vue'
import { fieldName, kindName } from '@/ui/features/catalogue/field-text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { useDialogs } from './dialogs'

const props = defineProps<{ copyKey: CopyKey }>()

const { sheet, change } = useSheet()
const dialogs = useDialogs()
const entry = computed(() => findCopy(sheet.value, props.copyKey)?.entry)
const close = (): void => void (dialogs.editing = null)

function onChange(field: string, value: unknown): void {
  const label = msg('common.labelled', { label: entry.value?.name ?? '', value: fieldName(field) })
  change(label, editField(sheet.value, props.copyKey, field, value))
}

function remove(): void {
  const label = msg('history.removed', { name: entry.value?.name ?? '' })
  change(label, removeCopy(sheet.value, props.copyKey), { offerUndo: true })
}

watchEffect(() => entry.value ?? close())
</script>

<template>
  <AppDialog
    v-if="entry"
    :title="kindName(entry.kind)"
    :width="680"
    :submit-label="t('common.done')"
    @submit="close"
    @close="close"
  >
    <EntryForm :entry="entry" @change="onChange" />
    <template #footer>
      <button type="button" class="button quiet" @click="remove">
        <Trash2 />{{ t('halo.removeFromSheet') }}
      </button>
      <span class="grow muted small">{{ t('halo.copyOnly') }}</span>
    </template>
  </AppDialog>
</template>
