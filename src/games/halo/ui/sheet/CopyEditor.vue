<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { msg } from '@/core/i18n/message'
import { isMagazineOf } from '@/games/halo/rules/ammunition'
import { removeCopy } from '@/games/halo/rules/build'
import { editField, findCopy, type CopyKey } from '@/games/halo/rules/copies'
import CopyForm from '@/ui/features/catalogue/CopyForm.vue'
import { fieldName, kindName } from '@/ui/features/catalogue/field-text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { useDialogs } from './dialogs'

const props = defineProps<{ copyKey: CopyKey }>()

const { sheet, catalogue, change, retype } = useSheet()
const dialogs = useDialogs()
const copy = computed(() => findCopy(sheet.value, props.copyKey))
const entry = computed(() => copy.value?.entry)
const magazines = computed(() => {
  const weapon = entry.value
  if (weapon?.kind !== 'weapon' || weapon.feed !== 'rounds') return null
  return sheet.value.build.items.flatMap((it) => (isMagazineOf(it.entry, weapon) ? [it.entry.name] : []))
})
const close = (): void => void (dialogs.editing = null)

function onChange(field: string, value: unknown): void {
  const label = msg('common.labelled', { label: entry.value?.name ?? '', value: fieldName(field) })
  retype(label, (start) => editField(start, props.copyKey, field, value, catalogue.value))
}

function remove(): void {
  const label = msg('history.removed', { name: entry.value?.name ?? '' })
  change(label, removeCopy(sheet.value, props.copyKey), { offerUndo: true })
}

watchEffect(() => entry.value ?? close())
</script>

<template>
  <AppDialog
    v-if="copy"
    :title="kindName(copy.entry.kind)"
    :width="680"
    :submit-label="t('common.done')"
    @submit="close"
    @close="close"
  >
    <CopyForm :copy="copy" @change="onChange" />
    <template #footer>
      <p
        v-if="magazines"
        class="magazines small"
        :class="magazines.length > 0 ? 'muted' : 'warn'"
        role="status"
      >
        {{ magazines.length > 0 ? t('halo.calibre.fitting', { magazines }) : t('halo.calibre.noneOnSheet') }}
      </p>
      <button type="button" class="button quiet" @click="remove">
        <Trash2 />{{ t('halo.removeFromSheet') }}
      </button>
      <span class="grow muted small">{{ t('halo.copyOnly') }}</span>
    </template>
  </AppDialog>
</template>

<style scoped>
.magazines {
  flex-basis: 100%;
}
</style>
